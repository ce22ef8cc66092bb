using System.CommandLine;
using DisasmDiff.Engine;
using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Patterns.Rules;
using DisasmDiff.Shell;

namespace DisasmDiff.Commands.Options;

internal static class RuleNames
{
    /// <summary>The rules that an option names. One that could match on none of <paramref name="archs"/> is a mistake.</summary>
    public static ImmutableArray<Rule> Rules(
        this Invocation run, Option<string[]> option, RuleSet rules, IEnumerable<Arch> archs) =>
    [
        .. run.Items(option).Select(name => rules.Find(name) switch
        {
            null => throw new DisasmDiffException($"{option.Name}: {rules.DescribeUnknown(name)}"),
            var rule when archs.Any(rule.HasFormFor) => rule,
            var rule => throw new DisasmDiffException(
                $"{option.Name}: '{rule.Name}' has no form for {archs.First().Name()}. See 'disasmdiff rules {rule.Name}'."),
        }),
    ];
}
