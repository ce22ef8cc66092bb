using System.CommandLine;
using System.Globalization;
using DisasmDiff.Rendering;
using DisasmDiff.Shell;

namespace DisasmDiff.Commands.Options;

/// <summary>The options that fit text to where it goes.</summary>
internal sealed class TextOptions(Command command)
{
    private const int NarrowestWidth = 20;
    private const int WidthWhenUnknown = 80;

    private readonly Option<string> widthOption =
        command.Value("--width", "COLUMNS", "Wrap text to this width, in place of the terminal's.");

    private readonly Choice<bool> colour = new(
        command, "--color", "By default, only in a terminal and without NO_COLOR.", ("always", true), ("never", false));

    public Page OpenPage(Invocation run)
    {
        var width =
            run.Count(widthOption, NarrowestWidth) ?? PreferredWidth() ?? (run.Result.IsTerminal ? TerminalWidth() : null);
        return new Page(run.Output, width, colour.Read(run) ?? (run.Result.IsTerminal && ColourIsWelcome()));
    }

    private static int? PreferredWidth() =>
        int.TryParse(Environment.GetEnvironmentVariable("COLUMNS"), CultureInfo.InvariantCulture, out var columns)
        && columns >= NarrowestWidth
            ? columns
            : null;

    private static int TerminalWidth() =>
        Console.WindowWidth is > 0 and var width ? Math.Max(width, NarrowestWidth) : WidthWhenUnknown;

    private static bool ColourIsWelcome() =>
        string.IsNullOrEmpty(Environment.GetEnvironmentVariable("NO_COLOR"))
        && Environment.GetEnvironmentVariable("TERM") != "dumb";
}
