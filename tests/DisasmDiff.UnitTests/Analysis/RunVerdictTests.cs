using DisasmDiff.Engine;
using DisasmDiff.Engine.Analysis;
using DisasmDiff.Patterns.Rules;

namespace DisasmDiff.Tests.Analysis;

public class RunVerdictTests
{
    [Theory]
    [InlineData(new[] { 100 }, new[] { 106 }, Verdict.Regressed, true)]
    [InlineData(new[] { 100 }, new[] { 104 }, Verdict.Same, false)]
    [InlineData(new[] { 8 }, new[] { 9 }, Verdict.Same, false)]
    [InlineData(new[] { 106 }, new[] { 100 }, Verdict.Improved, false)]
    [InlineData(new[] { 100, 100 }, new[] { 100, 200 }, Verdict.Regressed, true)]
    [InlineData(new[] { 100, 100 }, new[] { 50, 200 }, Verdict.Unclear, true)]
    public void The_same_code_is_judged_by_what_its_runs_cost(int[] before, int[] after, Verdict verdict, bool fails)
    {
        var diff = Diff("ret", [.. before.Select(Run)], "ret", [.. after.Select(Run)]);

        Assert.Equal((verdict, true), (diff.Methods[0].Verdict, diff.Methods[0].IsJudgedByRun));
        Assert.Equal(fails, new BuildGate(FailOn.Regression).Failures(new([diff])).Any());
    }

    [Theory]
    [InlineData(11, 51, Verdict.Regressed)]
    [InlineData(11, 49, Verdict.Same)]
    [InlineData(12, 49, Verdict.Regressed)]
    public void A_few_cycles_do_not_outweigh_the_count(int cycles, int executed, Verdict verdict)
    {
        var diff = Diff("ret", [Run(8, 0)], "ret", [Run(cycles, 0) with { Executed = executed }]);

        Assert.Equal(verdict, diff.Methods[0].Verdict);
    }

    [Theory]
    [InlineData(50, Verdict.Same)]
    [InlineData(60, Verdict.Regressed)]
    public void The_same_instructions_on_another_core_have_not_regressed(int executed, Verdict verdict)
    {
        var other = Run(120, 0) with { Executed = executed, Estimate = new(120, "another", "loads") };

        Assert.Equal(verdict, Diff("ret", [Run(100, 0)], "ret", [other]).Methods[0].Verdict);
    }

    [Fact]
    public void Runs_with_other_arguments_are_not_compared()
    {
        var method = Diff("ret", [Run(100, 0)], "nop; ret", [Run(900, 1) with { WholeResult = "2" }]).Methods[0];

        Assert.False(method.IsJudgedByRun || method.ResultsDiffer);
    }

    [Fact]
    public void Equal_counts_without_cycles_decide_nothing()
    {
        MethodRun[] runs = [Run(100, 0) with { Estimate = null }];

        Assert.False(Diff("mul w0, w0, w1; ret", runs, "sdiv w0, w0, w1; ret", runs).Methods[0].IsJudgedByRun);
    }

    private static MethodRun Run(int cycles, int index) =>
        new($"{index}") { Executed = 50, Estimate = new(cycles, "model", "loads") };

    private static TargetDiff Diff(string before, MethodRun[] runsBefore, string after, MethodRun[] runsAfter)
    {
        static TargetListings Side(string code, MethodRun[] runs) =>
            new(Arm64Listing.Target(8), [Arm64Listing.Of(code) with { Runs = [.. runs] }], []);

        return TargetDiff.Of(Side(before, runsBefore), Side(after, runsAfter), RuleSet.BuiltIn);
    }
}
