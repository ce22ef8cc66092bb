using DisasmDiff.Engine.Decoding.Instructions;
using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Patterns.Rules;
using DisasmDiff.Patterns.Syntax;

namespace DisasmDiff.Tests.Rules;

public class RuleFileParserTests
{
    private const string Head = "rule mine\n  means Mine.\n  kind cost\n";

    [Fact]
    public void Letter_case_spacing_and_comments_do_not_matter()
    {
        Rule rule = Parse("// mine\r\nRULE Mine\r\n\tMeans:\u00a0Finds Mine.\r\n KIND Cost // why\r\n"
            + "scope in a HOT loop\r\nAny  CALL // why").Single();
        Assert.Equal(
            ("mine", "Finds Mine.", RuleKind.Cost, "in a hot loop"), (rule.Name, rule.Meaning, rule.Kind, rule.Scope.ToString()));
        Assert.Equal([(Arch.Arm64, "CALL"), (Arch.X64, "CALL")], rule.Forms.Select(form => (form.Arch, form.Text)));
    }

    [Theory]
    [InlineData("", "(1,1): expected 'rule' and a name, but the file has no rule.")]
    [InlineData("arm64 madd", "(1,1): expected 'rule' and a name, but found 'arm64'.")]
    [InlineData("rule 9", "(1,6): expected a name")]
    [InlineData("rule bytes", "(1,6): 'bytes' is a word of the expectation language")]
    [InlineData("rule a\nkind cost\nx64 nop", "(1,6): expected rule 'a' to have a 'means' line")]
    [InlineData("rule a\nmeans b\nx64 nop", "(1,6): expected rule 'a' to have a 'kind' line")]
    [InlineData(Head, "(1,6): expected rule 'mine' to have a pattern")]
    [InlineData(Head + "  kind neutral", "(4,3): rule 'mine' already has a 'kind' line")]
    [InlineData("rule a\nkind good", "(2,6): expected improvement, cost or neutral, but found 'good'.")]
    [InlineData(Head + "  arm madd", "(4,3): expected means, kind, scope")]
    [InlineData(Head + "arm64 ldr x, [x, x", "(4,19): expected ']', but nothing follows.")]
    [InlineData(Head + "arm64 ldr x x", "(4,13): expected ',', ';', 'where' or the end")]
    [InlineData(Head + "arm64 mull", "(4,7): 'mull' is not an arm64 mnemonic")]
    [InlineData(Head + "x64 mov w, _", "(4,9): expected an x64 operand")]
    [InlineData(Head + "x64 mov _, [rax+rbx+rcx]", "(4,21): an address has at most")]
    [InlineData(Head + "arm64 mul; ...", "(4,15): expected ';' and the instruction that ends the gap")]
    [InlineData(Head + "arm64 mov $a, #$a", "(4,16): $a names both a register and a number")]
    [InlineData(Head + "arm64 mov $a, _ where $b > 1", "(4,23): no instruction gives $b a value")]
    [InlineData(Head + "arm64 nop; no mov $a, _ where $a is temporary", "(4,31): no instruction gives $a a value")]
    [InlineData(Head + "arm64 mov $a, _ where $a > 1", "(4,26): expected ==, != or 'is temporary'")]
    [InlineData(Head + "arm64 mov _, #4..1", "(4,15): this range is empty")]
    [InlineData(Head + "arm64 mov _, #99999999999999999999", "(4,15): expected a number")]
    [InlineData(Head + "any call \"A", "(4,12): expected a closing \"")]
    [InlineData(Head + "any call|ret", "(4,5): 'call' stands alone")]
    public void A_syntax_error_gives_file_line_column_and_what_was_expected(string text, string message) =>
        Assert.StartsWith("my.rules" + message, Assert.Throws<RuleException>(() => Parse(text)).Message);

    [Theory]
    [InlineData("arm64 nop", "; nop", RuleLimits.StepsInPattern)]
    [InlineData("arm64 add _", ", _", RuleLimits.OperandsInStep)]
    [InlineData("arm64 nop", "\narm64 nop", RuleLimits.FormsInRule)]
    [InlineData("arm64 nop", "|nop", RuleLimits.LineCharacters)]
    [InlineData("arm64 nop", "\nrule a", RuleLimits.RulesInFile)]
    [InlineData("arm64 nop", "\n", RuleLimits.FileCharacters)]
    public void A_rule_past_a_limit_is_refused(string start, string repeated, int limit) => Assert.Contains(
        $"at most {limit} ",
        Assert.Throws<RuleException>(() => Parse(Head + start + string.Concat(Enumerable.Repeat(repeated, limit)))).Message);

    [Fact]
    public void A_name_may_be_used_once() => Assert.StartsWith(
        "my.rules(1,6): 'madd' is already a rule, at built-in/arithmetic.rules(",
        Assert.Throws<RuleException>(() => RuleSet.BuiltIn.With(Parse("rule madd\nmeans m\nkind cost\narm64 nop"))).Message);

    [Theory]
    [InlineData("hot-loop", "in a hot loop")]
    [InlineData("HOT PATH", "on the hot path")]
    [InlineData("at loop depth 2 on the hot path", "at depth 2 on the hot path")]
    [InlineData("depth-3", "at depth 3")]
    [InlineData("outside prolog and epilog", "in the body")]
    public void Scopes_have_several_spellings(string text, string scope) =>
        Assert.Equal(scope, ScopeParser.Parse(text, "--scope").ToString());

    private static ImmutableArray<Rule> Parse(string text) => RuleFileParser.Parse(text, "my.rules", CodeDecoder.KnowsMnemonic);
}
