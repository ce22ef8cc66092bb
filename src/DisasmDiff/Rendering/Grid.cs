namespace DisasmDiff.Rendering;

/// <summary>Lines cells up in columns. The first column is ranged left and the others, which hold numbers, right.</summary>
internal static class Grid
{
    public static IEnumerable<TextLine> Draw(IReadOnlyList<TextLine[]> rows)
    {
        var widths = Enumerable.Range(0, rows[0].Length).Select(column => rows.Max(row => row[column].Width)).ToArray();
        foreach (var row in rows)
        {
            var line = new TextLine("  ").Add(row[0]).PadTo(2 + widths[0]);
            for (var column = 1; column < row.Length; column++)
                line.PadTo(line.Width + 3 + widths[column] - row[column].Width).Add(row[column]);
            yield return line;
        }
    }

    public static TextLine[] Header(params IEnumerable<string> titles) =>
        [.. titles.Select(title => new TextLine(title, Ink.Faint))];
}
