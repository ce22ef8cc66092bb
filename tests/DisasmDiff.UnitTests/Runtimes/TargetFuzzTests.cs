using DisasmDiff.Engine;
using DisasmDiff.Engine.Checking.Expectations;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Rules;

namespace DisasmDiff.Tests.Runtimes;

public class TargetFuzzTests
{
    private static readonly string[] Pieces =
    [
        "10", "8", "6", "11", "99999999999", ".0", ".12", "-", "-", "arm64", "x64", "win", "osx", "linux", "@", "graviton4",
        "host", "+",
        "aot", "r2r", "-exact", "->", " ", ",", "net", ":", "\0", "é", "\\", "-rc.1", "\u00a0",
    ];

    [Fact]
    public void Any_target_is_refused_clearly_or_reads_back_from_its_own_text()
    {
        var accepted = Fuzz(random => (random.Next(2) == 0 ? "10-" : "") + Text(random, Pieces), text =>
        {
            foreach (var target in TargetParser.Default.Parse(text))
                Assert.Equal(target, Assert.Single(TargetParser.Default.Parse($"{target}")));
        });

        Assert.InRange(accepted, 20, 2000);
        Assert.Contains(
            "at most 4096", Assert.Throws<DisasmDiffException>(() => TargetParser.Default.Parse(new('1', 5000))).Message);
    }

    [Fact]
    public void Any_expectation_is_read_or_refused_clearly()
    {
        string[] clauses =
        [
            "fewer ", "no ", "executed instructions", "cycles", "loop cycles", "allocated bytes", "inlines ", "F", " <= ", " = ",
            "0", "1.5",
            "99999999999999999999", "->", ", ", "\"", "(", "gather", " in a hot loop", "%", "-",
        ];
        string[] headings = ["arm64 10", "win-x64+r2r 8->10", "arm64->+aot 10"];
        var place = new SourcePosition("a.cs", 1, 1);
        var parser = new ExpectationParser(RuleSet.BuiltIn, RuntimeVersion.Pinned);

        var accepted = Fuzz(
            random => $"{(random.Next(2) == 0 ? headings[random.Next(3)] : Text(random, Pieces))}: {Text(random, clauses)}",
            text => parser.Parse([new Directive("expect", text, place, new(["F"], place, place))]));

        Assert.InRange(accepted, 3, 2000);
    }

    private static string Text(Random random, string[] pieces) => string.Concat(random.GetItems(pieces, random.Next(6)));

    private static int Fuzz(Func<Random, string> make, Action<string> read)
    {
        var (random, accepted) = (new Random(18), 0);
        for (var i = 0; i < 3000; i++)
        {
            var text = make(random);
            var error = Record.Exception(() => read(text));
            Assert.True(error is null or DisasmDiffException or RuleException, $"'{text}': {error}");
            accepted += error is null ? 1 : 0;
        }

        return accepted;
    }
}
