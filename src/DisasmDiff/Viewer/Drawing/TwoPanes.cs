using DisasmDiff.Engine.Analysis.Aligning;
using DisasmDiff.Rendering;

namespace DisasmDiff.Viewer.Drawing;

/// <summary>
/// Two panes of equal width, with a column for the cursor before them and one for each row's mark between them.
/// </summary>
internal readonly record struct TwoPanes(int Width)
{
    public int PaneWidth => (Width - 4) / 2;

    public static TextLine Cursor(bool isHere) => new(isHere ? "❯" : " ", Ink.Notice);

    public static TextLine Mark(RowKind kind) =>
        kind is RowKind.Same or RowKind.Beside ? new("│", Ink.Frame) : new(Legend.MarkOf(kind).ToString(), Legend.InkOf(kind));

    /// <summary>A horizontal rule with a title in it.</summary>
    public static TextLine Titled(TextLine title, int width)
    {
        var line = title.Width == 0
            ? new()
            : new TextLine("─ ", Ink.Frame).Add(title.Fit(Math.Min(title.Width, width - 3))).Add(" ");
        return line.Add(new string('─', Math.Max(0, width - line.Width)), Ink.Frame);
    }

    public TextLine Row(TextLine left, RowKind kind, TextLine right, bool hasCursor = false) =>
        Cursor(hasCursor).Add(left.Fit(PaneWidth)).Add(" ").Add(Mark(kind)).Add(" ").Add(right.Fit(PaneWidth));

    public TextLine Rule(TextLine left, char joint, TextLine right) =>
        Titled(left, PaneWidth + 2).Add(joint.ToString(), Ink.Frame).Add(Titled(right, Width - PaneWidth - 3));
}
