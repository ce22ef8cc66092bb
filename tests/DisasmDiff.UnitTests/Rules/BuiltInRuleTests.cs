using DisasmDiff.Engine.Decoding.Instructions;
using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Patterns.Rules;
using DisasmDiff.Patterns.Syntax;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Rules;

public class BuiltInRuleTests
{
    private static readonly (string Rule, Arch Arch, bool Matches, string Code)[] Cases = [.. ReadCases()];

    public static TheoryData<string> Names => [.. RuleSet.BuiltIn.Rules.Select(rule => rule.Name)];

    [Theory]
    [MemberData(nameof(Names))]
    public void A_rule_matches_its_cases_and_none_of_its_near_misses(string name)
    {
        Rule rule = RuleSet.BuiltIn.Find(name);
        foreach (Arch arch in rule.Forms.Select(form => form.Arch).Distinct())
        {
            var own = Cases.Where(each => each.Rule == name && each.Arch == arch).ToList();
            Assert.Equal([false, true], own.Select(each => each.Matches).Distinct().Order());
            Assert.All(own, each =>
            {
                var flow = AssemblyText.Flow(arch, each.Code);
                Assert.Equal(each.Matches ? 1 : 0, RuleSet.BuiltIn.Match(flow).Count(match => match.Rule == rule));
                if (!each.Matches)
                    Assert.NotEmpty(rule.FindNearMiss(flow, Scope.Anywhere).Reason);
            });
        }
    }

    [Fact]
    public void Every_case_is_for_a_form_that_exists() =>
        Assert.All(Cases, each => Assert.True(RuleSet.BuiltIn.Find(each.Rule).HasFormFor(each.Arch)));

    [Fact]
    public void Every_form_uses_mnemonics_that_a_decoder_can_give() =>
        Assert.All(RuleSet.BuiltIn.Rules.SelectMany(rule => rule.Forms), form =>
            Assert.Equal(
                form.Text, PatternParser.Parse(new Scanner(form.Text, "form", 1, 1), form.Arch, CodeDecoder.KnowsMnemonic).Text));

    private static IEnumerable<(string, Arch, bool, string)> ReadCases()
    {
        using var reader = new StreamReader(typeof(BuiltInRuleTests).Assembly.GetManifestResourceStream("BuiltInCases.txt"));
        string[] heading = [];
        while (reader.ReadLine() is { } line)
        {
            if (line is [' ', ' ', var sign, ' ', .. var code])
                yield return (heading[0], Enum.Parse<Arch>(heading[1], ignoreCase: true), sign == '+', code);
            else
                heading = line.Split(' ');
        }
    }
}
