using System.CommandLine;
using DisasmDiff.Rendering;
using DisasmDiff.Shell;

namespace DisasmDiff.Commands.Options;

/// <summary>The options that fit text to where it goes.</summary>
internal sealed class TextOptions(Command command)
{
    private readonly Option<string> widthOption =
        command.Value("--width", "COLUMNS", "Wrap text to this width, in place of the terminal's.");

    private readonly Choice<bool> colour = new(
        command, "--color", "By default, only in a terminal and without NO_COLOR.", ("always", true), ("never", false));

    public Page OpenPage(Invocation run)
    {
        var width = run.Count(widthOption, Screen.NarrowestWidth)
            ?? Screen.PreferredWidth
            ?? (run.Result.IsTerminal ? Screen.Width : null);
        return new Page(run.Output, width, colour.Read(run) ?? (run.Result.IsTerminal && Screen.WelcomesColour));
    }
}
