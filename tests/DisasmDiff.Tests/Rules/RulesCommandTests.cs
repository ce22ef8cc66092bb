using DisasmDiff.Patterns.Rules;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Rules;

public class RulesCommandTests
{
    [Fact]
    public async Task Every_rule_is_listed_with_its_meaning()
    {
        string output = (await new Tool().RunAsync("rules")).Succeeded().Output;
        Assert.All(RuleSet.BuiltIn.Rules, rule => Assert.Contains(rule.Meaning, output));
    }

    [Fact]
    public async Task A_rule_is_shown_as_text_that_a_team_can_make_its_own()
    {
        using var folder = new TempFolder();
        string shown = (await new Tool().RunAsync("rules", "CALL")).Succeeded().Output;
        folder.Write("team.rules", shown.Replace("rule call", "rule team-call"));
        folder.Write("disasmdiff.json", """{ "rules": ["team.rules"] }""");
        folder.Write("more.rules", "rule more-nops\nmeans [red]Nops.\nkind neutral\nany nop");

        var json = (await new Tool { Folder = folder.Path }.RunAsync("rules", "--rules", "more.rules", "--format", "json")).Json;
        var rules = json.GetProperty("rules").EnumerateArray().ToDictionary(rule => rule.GetProperty("name").GetString());
        Assert.Equal(rules["call"].ToString(), rules["team-call"].ToString().Replace("team-call", "call"));
        Assert.Equal("[red]Nops.", rules["more-nops"].GetProperty("meaning").GetString());
    }

    [Fact]
    public async Task An_unknown_rule_lists_the_valid_ones() =>
        (await new Tool().RunAsync("rules", "bound-check")).Refused("Did you mean 'bounds-check'?", "scaled-addressing");
}
