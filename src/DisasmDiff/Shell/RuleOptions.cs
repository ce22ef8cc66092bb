using System.CommandLine;
using DisasmDiff.Engine.Analysis;
using DisasmDiff.Engine.Settings;
using DisasmDiff.Patterns.Rules;

namespace DisasmDiff.Shell;

/// <summary>The option that adds a user's rules to the built-in ones.</summary>
internal sealed class RuleOptions
{
    private readonly Option<string[]> files = new("--rules") { Description = "Add the rules in a file.", HelpName = "FILE" };

    /// <summary>Adds itself to a command.</summary>
    public RuleOptions(Command command) => command.Add(files);

    /// <summary>The built-in rules, the team's and those of the command line.</summary>
    public RuleSet Load(Invocation run, TeamSettings settings)
    {
        run.Dependencies.AddFiles(Paths(run, settings));
        return RuleFiles.Load(Paths(run, settings));
    }

    public string[] Paths(Invocation run, TeamSettings settings) => [.. settings.RuleFiles, .. run.Get(files) ?? []];
}
