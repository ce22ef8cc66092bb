using System.Text;
using Spectre.Console;
using Spectre.Console.Rendering;

namespace DisasmDiff.Rendering;

/// <summary>Where text views are written.</summary>
/// <param name="writer">Takes the text.</param>
/// <param name="width">The columns of the terminal, or null for a file or a pipe, where lines are never wrapped.</param>
/// <param name="colour">Without it the text is plain: no escape sequences, and frames in ASCII.</param>
internal sealed class Page(TextWriter writer, int? width, bool colour)
{
    // What a code review or a CI log shows without scrolling.
    private const int UnboundedWidth = 160;

    private IAnsiConsole? console;

    public int Width => width ?? UnboundedWidth;

    public bool Wraps => width is not null;

    public void Write(string text = "", Ink ink = Ink.Plain) => Write(new TextLine(text, ink));

    /// <summary>Writes prose, which wraps with a hanging indent.</summary>
    public void Write(TextLine line, int indent = 2) => Write(Wraps ? line.Wrap(Width, indent) : [line]);

    /// <summary>Writes phrases in a row, and starts a new line rather than break one.</summary>
    public void WritePhrases(IEnumerable<TextLine> phrases)
    {
        foreach (var line in phrases.Flow(Wraps ? Width : int.MaxValue))
            Write(line);
    }

    public void Write(IEnumerable<TextLine> lines)
    {
        if (colour)
        {
            WriteInColour(lines);
            return;
        }

        foreach (var line in lines)
            writer.WriteLine(PlainText(line));
    }

    public static string PlainText(TextLine line)
    {
        var text = new StringBuilder(line.Width);
        foreach (var run in line.Runs)
        {
            int start = text.Length;
            text.Append(run.Text);
            for (int index = start; run.Ink == Ink.Frame && index < text.Length; index++)
                text[index] = InAscii(text[index]);
        }

        return text.ToString().TrimEnd(' ');
    }

    private static char InAscii(char frame) => frame switch
    {
        '│' => '|',
        '─' => '-',
        '┼' or '┴' or '┬' => '+',
        '╭' => '/',
        '╰' => '\\',
        '◂' => '<',
        '⋯' => '.',
        _ => frame,
    };

    // Apart from Write, so that plain text never loads Spectre.Console.
    private void WriteInColour(IEnumerable<TextLine> lines)
    {
        console ??= AnsiConsole.Create(new AnsiConsoleSettings
        {
            Ansi = AnsiSupport.Yes,
            ColorSystem = ColorSystemSupport.Standard,
            Out = new AnsiConsoleOutput(writer),
            Enrichment = new ProfileEnrichment { UseDefaultEnrichers = false },
        });
        console.Profile.Width = Width;
        console.Write(new Lines(lines));
    }

    private sealed class Lines(IEnumerable<TextLine> lines) : Renderable
    {
        protected override IEnumerable<Segment> Render(RenderOptions options, int maxWidth) =>
            lines.SelectMany(line => Palette.Segments(line).Append(Segment.LineBreak));
    }
}
