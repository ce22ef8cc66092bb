using DisasmDiff.Engine;
using DisasmDiff.Engine.Analysis;
using DisasmDiff.Patterns.Rules;
using static DisasmDiff.Tests.Analysis.Arm64Listing;

namespace DisasmDiff.Tests.Analysis;

public class TargetDiffTests
{
    private const string Unfused = "mul w0, w0, w1; add w0, w0, w2; ret";
    private const string Fused = "madd w0, w0, w1, w2; ret";

    [Fact]
    public void Methods_pair_by_name_and_one_that_a_side_skipped_is_not_called_removed()
    {
        var from = On(8, ("Old()", "ret"), ("B()", Unfused), ("A()", "ret"), ("Broken()", "ret"));
        var to = On(10, ("A()", "ret"), ("New()", "ret"), ("B()", Fused));
        to = to with { Skipped = [new(Target(10), "Broken()", "It fails.")] };

        var diff = TargetDiff.Of(from, to, RuleSet.BuiltIn);

        Assert.Equal(
            [("A()", DiffStatus.Same), ("New()", DiffStatus.Added), ("B()", DiffStatus.Changed), ("Old()", DiffStatus.Removed)],
            diff.Methods.Select(method => (method.Method, method.Status)));
        Assert.Equal(["madd"], diff.Methods[2].Gained.Select(rule => rule.Name));
        Assert.Equal("Broken()", Assert.Single(diff.Skipped).Method);
    }

    [Fact]
    public void Namesakes_pair_in_order() =>
        Assert.Equal(
            [DiffStatus.Same, DiffStatus.Same],
            TargetDiff.Of(On(8, ("A()", Fused), ("A()", "ret")), On(10, ("A()", Fused), ("A()", "ret")), RuleSet.BuiltIn)
                .Methods.Select(method => method.Status));

    [Fact]
    public void A_summary_counts_paired_methods_and_keeps_changed_IL_apart()
    {
        var from = On(8, ("A()", Unfused), ("B()", Unfused), ("C()", Fused));
        var to = On(10, ("A()", Fused), ("B()", Fused), ("C()", Unfused), ("New()", Fused));
        to = to with { Listings = to.Listings.SetItem(1, to.Listings[1] with { IlHash = "other" }) };

        var summary = DiffSummary.Of(TargetDiff.Of(from, to, RuleSet.BuiltIn));

        Assert.Equal((32, 28), summary.Bytes);
        Assert.Equal(2, summary.Count(Verdict.Improved));
        Assert.Equal("B()", Assert.Single(summary.Group(Verdict.Improved, ilDiffers: true).Methods).Method);
        Assert.Contains(summary.Rules, tally => tally is { Rule.Name: "madd", Gained: 2, Lost: 1 });
    }

    [Fact]
    public void A_history_compares_across_a_version_that_has_no_listing()
    {
        var history = TargetHistory.Of(
            [
                new(On(6, ("A()", Unfused))), new(On(7, ("A()", Fused))),
                new(new TargetListings(Target(8), [], []), "It doesn't compile."), new(On(9, ("A()", Unfused))),
            ],
            RuleSet.BuiltIn);

        var steps = Assert.Single(history.Methods).Steps;
        Assert.Equal([false, false, null, true], steps.Select(step => step?.IsRegression));
        Assert.Equal(["madd"], steps[3].SincePrevious.Lost.Select(rule => rule.Name));
    }
}
