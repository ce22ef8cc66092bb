namespace DisasmDiff.Viewer.Code;

internal enum SheetLineKind
{
    Code,

    /// <summary>The C# that starts at the row.</summary>
    Source,

    /// <summary>The bytes of a <c>movk</c> that the row stands for. <see cref="SheetLine.Number"/> says which.</summary>
    MoreBytes,

    /// <summary><see cref="SheetLine.Number"/> unchanged rows, from the row on.</summary>
    Fold,
}

internal readonly record struct SheetLine(SheetLineKind Kind, int Row, int Number = 0);

internal sealed record SheetOptions(bool ShowSource = false, bool ShowBytes = false, bool Fold = false);

/// <summary>
/// The lines of the screen that a method's aligned rows take, with source and bytes added and unchanged runs folded.
/// </summary>
internal sealed class Sheet
{
    private const int Context = 3;

    private readonly AlignedMethod method;
    private readonly List<SheetLine> lines = [];
    private readonly int[] lineOfRow;

    /// <summary>A run stays unfolded when its first row is in <paramref name="opened"/>.</summary>
    public Sheet(AlignedMethod method, SheetOptions options, ImmutableHashSet<int> opened)
    {
        (this.method, Options, Opened) = (method, options, opened);
        var count = method.Diff.Rows.Length;
        lineOfRow = new int[count];
        var end = 0;
        foreach (var hunk in options.Fold ? method.Diff.Hunks(Context).Append(count..count) : [0..count])
        {
            if (hunk.Start.Value > end && !opened.Contains(end))
            {
                lineOfRow.AsSpan(end..hunk.Start).Fill(lines.Count);
                lines.Add(new(SheetLineKind.Fold, end, hunk.Start.Value - end));
                end = hunk.Start.Value;
            }

            for (; end < hunk.End.Value; end++)
                AddRow(end);
        }
    }

    public SheetOptions Options { get; }

    public ImmutableHashSet<int> Opened { get; }

    public IReadOnlyList<SheetLine> Lines => lines;

    /// <summary>The line with a row's code, or the fold that hides it.</summary>
    public int LineOf(int row) => lineOfRow[row];

    public bool Hides(int row) => lines[LineOf(row)].Kind == SheetLineKind.Fold;

    public Sheet Revealing(int row) => Hides(row) ? new(this.method, Options, Opened.Add(lines[LineOf(row)].Row)) : this;

    private void AddRow(int row)
    {
        var (_, from, to) = method.Diff.Rows[row];
        if (Options.ShowSource && (from?.Source ?? to?.Source) is not null)
            lines.Add(new(SheetLineKind.Source, row));
        lineOfRow[row] = lines.Count;
        lines.Add(new(SheetLineKind.Code, row));
        for (var nth = 1; Options.ShowBytes && nth < Math.Max(from?.Count ?? 0, to?.Count ?? 0); nth++)
            lines.Add(new(SheetLineKind.MoreBytes, row, nth));
    }
}
