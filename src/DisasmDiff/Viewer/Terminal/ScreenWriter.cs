using DisasmDiff.Rendering;
using Spectre.Console;

namespace DisasmDiff.Viewer.Terminal;

internal enum RowStyle
{
    Plain,

    /// <summary>In bold: the row that the cursor is on.</summary>
    Current,

    /// <summary>Inverted from edge to edge, and without colours.</summary>
    Bar,
}

internal sealed record ScreenRow(TextLine Line, RowStyle Style = RowStyle.Plain);

/// <summary>
/// Writes whole screens as escape sequences. Only the rows that changed are sent, in one write, so nothing flickers.
/// </summary>
internal sealed class ScreenWriter(TextWriter output, bool colour)
{
    private const string WrapOff = "\e[?7l";
    private const string WrapOn = "\e[?7h";
    private const string BeginSynchronizedUpdate = "\e[?2026h";
    private const string EndSynchronizedUpdate = "\e[?2026l";

    private readonly AnsiCapabilities capabilities = new()
    {
        Ansi = true,
        AlternateBuffer = true,
        ColorSystem = colour ? ColorSystem.Standard : ColorSystem.NoColors,
    };

    private string[] shown = [];

    public void Enter() => Send(ansi => ansi.EnterAltScreen().HideCursor().Write(WrapOff));

    public void Leave() => Send(ansi => ansi.ResetStyle().Write(WrapOn).ShowCursor().ExitAltScreen());

    /// <summary>After a resize, what the terminal shows is anyone's guess.</summary>
    public void Forget() => shown = [];

    public void Draw(IEnumerable<ScreenRow> screen, int width)
    {
        string[] rows = [.. screen.Select(row => Encode(ansi => WriteRow(ansi, row, width)))];
        var changed = rows.Index().Where(row => row.Item != shown.ElementAtOrDefault(row.Index)).ToArray();
        shown = rows;
        if (changed.Length == 0)
            return;

        Send(ansi =>
        {
            ansi.Write(BeginSynchronizedUpdate);
            foreach (var (index, text) in changed)
                ansi.CursorPosition(index + 1, 1).Write(text);
            ansi.Write(EndSynchronizedUpdate);
        });
    }

    private static void WriteRow(AnsiWriter ansi, ScreenRow row, int width)
    {
        foreach (var run in row.Line.Fit(width).Runs)
        {
            var style = Palette.StyleOf(run.Ink);
            ansi.Write(run.Text, row.Style switch
            {
                RowStyle.Bar => new Style(decoration: Decoration.Invert | (style.Decoration & Decoration.Bold)),
                RowStyle.Current =>
                    new Style(style.Foreground, style.Background, (style.Decoration & ~Decoration.Dim) | Decoration.Bold),
                _ => style,
            });
        }
    }

    private string Encode(Action<AnsiWriter> write)
    {
        using var text = new StringWriter();
        write(new AnsiWriter(text, capabilities));
        return text.ToString();
    }

    private void Send(Action<AnsiWriter> write)
    {
        output.Write(Encode(write));
        output.Flush();
    }
}
