using System.CommandLine;
using DisasmDiff.Engine;

namespace DisasmDiff.Commands.Options;

/// <summary><c>-p:Name=Value</c>, as the SDK takes it.</summary>
internal sealed class PropertyOption
{
    private readonly Option<string[]> option =
        new("--property", "-p") { Description = "An MSBuild property for a project's build.", HelpName = "NAME=VALUE" };

    public PropertyOption(Command command) => command.Add(option);

    public ImmutableArray<string> Read(ParseResult parsed) =>
    [
        .. parsed.All(option).Select(text => text.IndexOf('=') > 0
            ? text
            : throw new DisasmDiffException($"-p needs NAME=VALUE, as in -p:DefineConstants=FAST, and '{text}' is not that.")),
    ];
}
