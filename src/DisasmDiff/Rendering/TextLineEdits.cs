using System.Text;
using System.Text.RegularExpressions;

namespace DisasmDiff.Rendering;

/// <summary>New lines from old: clipped, joined or coloured anew.</summary>
internal static class TextLineEdits
{
    /// <summary>Exactly <paramref name="width"/> cells: padded, or cut with an ellipsis.</summary>
    public static TextLine Fit(this TextLine line, int width) =>
        line.Width <= width ? new TextLine().Add(line).PadTo(width)
        : width <= 0 ? new()
        : line.Cells(0, width - 1).PadTo(width - 1).Add("…", Ink.Faint);

    /// <summary>Like <see cref="Fit"/>, but the start gives way. The end of a path or a qualified name says more.</summary>
    public static TextLine FitEnd(this TextLine line, int width) =>
        line.Width <= width || width <= 0 ? line.Fit(width) : line.Skip(line.Width - width).Fit(width);

    /// <summary>Without its first cells, and with an ellipsis to say so.</summary>
    public static TextLine Skip(this TextLine line, int cells) =>
        cells <= 0 || line.Width == 0 ? line : new TextLine("…", Ink.Faint).Add(line.Cells(cells + 1, line.Width));

    public static TextLine RightAligned(this TextLine line, int width) => new TextLine().PadTo(width - line.Width).Add(line);

    /// <summary>With <paramref name="end"/> at the right edge. The line gives way to it.</summary>
    public static TextLine Spread(this TextLine line, TextLine end, int width) =>
        line.Fit(Math.Max(0, width - end.Width)).Add(end);

    public static TextLine Map(this TextLine line, Func<Run, Run> change) =>
        line.Runs.Select(change).Aggregate(new TextLine(), (result, run) => result.Add(run.Text, run.Ink));

    /// <summary>With a real arrow between before and after, for where text need not be ASCII.</summary>
    public static TextLine Arrowed(this TextLine line) =>
        line.Map(run => run with { Text = run.Text.Replace(" -> ", " → ", StringComparison.Ordinal) });

    public static TextLine Joined(this IEnumerable<TextLine> phrases, string separator) =>
        phrases.Where(phrase => phrase.Width > 0)
            .Aggregate(new TextLine(), (line, phrase) => line.Add(line.Width == 0 ? "" : separator).Add(phrase));

    /// <summary>Phrases in a row, on a new line where one would not fit.</summary>
    public static IEnumerable<TextLine> Flow(this IEnumerable<TextLine> phrases, int width)
    {
        const string Gap = "   ";
        var line = new TextLine();
        foreach (var phrase in phrases)
        {
            if (line.Width > 0 && line.Width + Gap.Length + phrase.Width > width)
            {
                yield return line;
                line = new TextLine();
            }

            line.Add(line.Width == 0 ? "" : Gap).Add(phrase);
        }

        if (line.Width > 0)
            yield return line;
    }

    public static TextLine Highlight(this TextLine line, Regex? pattern)
    {
        if (pattern?.Matches(line.ToString()) is not { Count: > 0 } matches)
            return line;

        var (result, position) = (new TextLine(), 0);
        foreach (var run in line.Runs)
        {
            foreach (var letter in run.Text.EnumerateRunes())
            {
                var isFound = matches.Any(match => position >= match.Index && position < match.Index + match.Length);
                result.Add(letter.ToString(), isFound ? Ink.Found : run.Ink);
                position += letter.Utf16SequenceLength;
            }
        }

        return result;
    }

    // A wide letter that straddles either end is left out.
    private static TextLine Cells(this TextLine line, int start, int end)
    {
        var (result, position) = (new TextLine(), 0);
        foreach (var run in line.Runs.TakeWhile(_ => position < end))
        {
            var kept = new StringBuilder();
            foreach (var letter in run.Text.EnumerateRunes())
            {
                var width = letter.IsAscii ? 1 : new TextLine(letter.ToString(), run.Ink).Width;
                if (position >= start && position + width <= end)
                    kept.Append(letter.ToString());
                position += width;
            }

            result.Add(kept.ToString(), run.Ink);
        }

        return result;
    }
}
