using DisasmDiff.Engine.Analysis.Aligning;
using DisasmDiff.Rendering;
using DisasmDiff.Viewer.Drawing;
using DisasmDiff.Viewer.Terminal;

namespace DisasmDiff.Viewer.Review;

/// <summary>Draws a review's whole screen from its state.</summary>
internal static class ReviewScreen
{
    /// <summary>The title bar, the two rules and the keys.</summary>
    private const int FixedRows = 4;

    private static readonly string[] Keys =
        ["a accept", "s skip", "A/S all of this snippet", "JK golden", "jk scroll", "[] change", "q quit"];

    public static int CodeRows(ReviewState state) => Math.Max(1, state.Height - FixedRows - Heading(state).Count());

    public static int LastShift(ReviewState state) =>
        Math.Max(
            0,
            state.Current.Rows.Max(row => Math.Max(row.Expected.Width, row.Actual.Width)) - new TwoPanes(state.Width).PaneWidth);

    public static IEnumerable<ScreenRow> Draw(ReviewState state)
    {
        var (item, two, height) = (state.Current, new TwoPanes(state.Width), CodeRows(state));
        int Count(Decision decision) => state.Items.Count(each => each.Decision == decision);
        var decided = $"{Count(Decision.Accepted)} accepted  {Count(Decision.Skipped)} skipped";
        var tally = new TextLine($"  golden {state.Index + 1}/{state.Items.Length}  {decided} ");
        var rows = $"rows {state.Top + 1}-{Math.Min(state.Top + height, item.Rows.Length)}/{item.Rows.Length}";
        var place = $"{rows}, {Figures.Count(item.Changes.Count(), "change")}";
        return
        [
            ViewerScreen.TitleBar(item.Mismatch.Path, tally, state.Width),
            .. Heading(state).Select(line => new ScreenRow(new TextLine(" ").Add(line))),
            new(two.Rule(new("golden", Ink.Heading), '┬', new("now", Ink.Heading))),
            .. item.Rows.Skip(state.Top)
                .Select(row => new ScreenRow(two.Row(row.Expected.Skip(state.Shift), row.Kind, row.Actual.Skip(state.Shift))))
                .Filling(height, new(two.Row(new(), RowKind.Same, new()))),
            new(two.Rule(new(), '┴', new(place, Ink.Faint))),
            new(state.IsWriting
                ? new(" Capturing it again, to be sure of it…", Ink.Notice)
                : ViewerScreen.Hints(state.Width, Keys)),
        ];
    }

    private static IEnumerable<TextLine> Heading(ReviewState state)
    {
        var item = state.Current;
        var decision = item.Decision is Decision.Accepted or Decision.Skipped
            ? $" ({item.Decision.ToString().ToLowerInvariant()})"
            : "";
        TextLine[] lines =
        [
            new TextLine(item.Mismatch.Title, Ink.Heading).Add($" {item.Mismatch.Problem}.").Add(decision, Ink.Notice),
            .. item.Refusal?.Split('\n').Select(line => new TextLine(line, Ink.Removed)) ?? [],
            .. item.Mismatch.Notes.Select(note => new TextLine(note, Ink.Notice)),
        ];
        return lines.SelectMany(line => line.Wrap(state.Width - 2, indent: 2)).Take(state.Height / 2);
    }
}
