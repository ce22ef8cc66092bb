using System.CommandLine;

namespace DisasmDiff.Commands.Options;

/// <summary>The option that adds a user's rules to the built-in ones.</summary>
internal sealed class RuleOptions
{
    private readonly Option<string[]> files = new("--rules") { Description = "Add the rules in a file.", HelpName = "FILE" };

    /// <summary>Adds itself to a command.</summary>
    public RuleOptions(Command command) => command.Add(files);

    public string[] Paths(ParseResult parsed) => parsed.All(files);
}
