using System.CommandLine;
using DisasmDiff.Output;
using DisasmDiff.Rendering;

namespace DisasmDiff.Commands.Options;

/// <summary>The options that fit text to where it goes.</summary>
internal sealed class TextOptions(Command command)
{
    private readonly Option<string> widthOption =
        command.Value("--width", "COLUMNS", "Wrap text to this width, in place of the terminal's.");

    private readonly Choice<bool> colour = new(
        command, "--color", "By default, only in a terminal and without NO_COLOR.", ("always", true), ("never", false));

    public Page OpenPage(ParseResult parsed, CommandOutput output)
    {
        var width = parsed.Count(widthOption, Screen.NarrowestWidth)
            ?? Screen.PreferredWidth
            ?? (output.Result.IsTerminal ? Screen.Width : null);
        return new Page(output.Writer, width, colour.Read(parsed) ?? (output.Result.IsTerminal && Screen.WelcomesColour));
    }
}
