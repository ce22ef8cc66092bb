using System.Text.RegularExpressions;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Patterns.Rules;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Rules;

public class RuleExampleTests
{
    public static TheoryData<string> Targets => [.. RuleSet.BuiltIn.Rules.SelectMany(TargetsOf).Distinct()];

    [Theory]
    [MemberData(nameof(Targets))]
    public async Task Each_example_gives_its_rule_on_a_real_JIT(string target)
    {
        Rule[] rules = [.. RuleSet.BuiltIn.Rules.Where(rule => TargetsOf(rule).Contains(target))];
        string source = string.Concat(rules.Select((rule, i) => $"class R{i}_\n{{\n{rule.Example}\n}}\n"));
        TargetListings result = await Jit.ListAsync(Jit.Snippet(source), TargetParser.Default.ParseAll([target]).Single());

        bool Shows(Rule rule, int i) => result.Listings.Any(listing =>
            listing.Method.StartsWith($"R{i}_.", StringComparison.Ordinal) && !rule.Match(listing.Flow, Scope.Anywhere).IsEmpty);
        Assert.Equal("", string.Join(' ', rules.Where((rule, i) => !Shows(rule, i)).Select(rule => rule.Name)));
    }

    /// <summary>An example holds on .NET 10 for each architecture of its rule, unless its comment names a target.</summary>
    private static IEnumerable<string> TargetsOf(Rule rule) => Regex.Match(rule.Example, "// on (.+)$") is { Success: true } named
        ? [named.Groups[1].Value]
        : rule.Forms.Select(form => $"10-{form.Arch.Name()}");
}
