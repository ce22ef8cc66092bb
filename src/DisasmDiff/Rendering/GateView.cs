using DisasmDiff.Engine.Diffing;

namespace DisasmDiff.Rendering;

/// <summary>Writes why a <c>--fail-on</c> gate failed.</summary>
internal static class GateView
{
    private const int MostNamed = 20;

    public static void Write(Page page, Gate gate, ImmutableArray<MethodDiff> failures)
    {
        var count = Figures.Count(failures.DistinctBy(method => method.Method).Count(), "method");
        page.Write($"Failed: {count} {(gate.FailOn == FailOn.Change ? "changed" : "regressed")}.");
        foreach (var method in failures.Take(MostNamed))
            page.Write($"  {method.Method} on {(method.To ?? method.From)!.Listing.Target}: {SummaryView.Explain(method)}");
        if (failures.Length > MostNamed)
            page.Write($"  and {Figures.Number(failures.Length - MostNamed)} more");
    }
}
