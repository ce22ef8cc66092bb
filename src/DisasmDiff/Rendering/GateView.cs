using DisasmDiff.Engine;
using DisasmDiff.Engine.Analysis;

namespace DisasmDiff.Rendering;

/// <summary>Writes what a <c>--fail-on</c> gate found, and what it could not look at.</summary>
internal static class GateView
{
    private const int MostNamed = 20;

    public static void Write(Page page, BuildGate gate, ImmutableArray<MethodDiff> failures, IEnumerable<SkippedMethod> skipped)
    {
        var count = Figures.Count(failures.DistinctBy(method => method.Method).Count(), "method");
        var verb = gate.FailOn == FailOn.Change ? "changed" : "regressed";
        var unjudged = skipped.DistinctBy(method => method.Method).Count();
        page.Write(
            (failures.IsEmpty ? $"Passed: no method {verb}." : $"Failed: {count} {verb}.")
            + (unjudged == 0 ? "" : $" Not judged: {Figures.Count(unjudged, "skipped method")}."));
        foreach (var method in failures.Take(MostNamed))
            page.Write($"  {method.Method} on {(method.To ?? method.From)!.Listing.Target}: {SummaryView.Explain(method)}");
        if (failures.Length > MostNamed)
            page.Write($"  and {Figures.Number(failures.Length - MostNamed)} more");
    }
}
