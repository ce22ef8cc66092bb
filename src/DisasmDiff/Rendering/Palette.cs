using Spectre.Console;
using Spectre.Console.Rendering;

namespace DisasmDiff.Rendering;

/// <summary>Terminal colours. They are the sixteen that a user's theme sets, so they suit light and dark alike.</summary>
internal static class Palette
{
    public static Style StyleOf(Ink ink) => ink switch
    {
        Ink.Faint or Ink.Frame => new Style(decoration: Decoration.Dim),
        Ink.Heading => new Style(decoration: Decoration.Bold),
        Ink.Notice or Ink.Symbol => new Style(Color.Olive),
        Ink.Register => new Style(Color.Teal),
        Ink.Immediate => new Style(Color.Purple),
        Ink.Label => new Style(Color.Blue),
        Ink.Removed => new Style(Color.Maroon),
        Ink.Added => new Style(Color.Green),
        Ink.RemovedPart => new Style(Color.Maroon, decoration: Decoration.Invert),
        Ink.AddedPart => new Style(Color.Green, decoration: Decoration.Invert),
        Ink.RenamedPart => new Style(Color.Olive, decoration: Decoration.Underline),
        Ink.Found => new Style(Color.Olive, decoration: Decoration.Invert | Decoration.Underline),
        _ => Style.Plain,
    };

    public static IEnumerable<Segment> Segments(TextLine line) =>
        line.Runs.Select(run => new Segment(run.Text, StyleOf(run.Ink)));
}
