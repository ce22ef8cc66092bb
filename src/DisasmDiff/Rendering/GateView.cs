using DisasmDiff.Engine;
using DisasmDiff.Engine.Analysis;

namespace DisasmDiff.Rendering;

/// <summary>Writes what a <c>--fail-on</c> gate found, and what it could not look at.</summary>
internal static class GateView
{
    private const int MostNamed = 20;

    public static void Write(Page page, BuildGate gate, ImmutableArray<MethodDiff> failures, DiffResult result)
    {
        var count = Figures.Count(failures.DistinctBy(method => method.Method).Count(), "method");
        var verb = gate.FailOn == FailOn.Change ? "changed" : "regressed";
        var unjudged = result.Skipped.DistinctBy(method => method.Method).Count();
        page.Write(
            (failures.IsEmpty ? $"Passed: no method {verb}." : $"Failed: {count} {verb}.")
            + (unjudged == 0 ? "" : $" Not judged: {Figures.Count(unjudged, "skipped method")}."));
        foreach (var method in failures.Take(MostNamed))
            page.Write($"  {method.Method} on {(method.To ?? method.From)!.Listing.Target}: {SummaryView.Explain(method)}");
        if (failures.Length > MostNamed)
            page.Write($"  and {Figures.Number(failures.Length - MostNamed)} more");

        bool WasToRun(Listing listing) => listing.NotRun.Except(RunOptions.NeverRunAlone).Any() || !listing.Runs.IsEmpty;
        WriteNames(page, "The results differ", result.Methods.Where(method => method.ResultsDiffer));
        WriteNames(
            page,
            "Judged by code, with no run to compare",
            result.Methods.Where(
                method => method.Runs.IsEmpty && MethodFacts.Listings(method) is [_, _] both && both.Any(WasToRun)));
    }

    private static void WriteNames(Page page, string title, IEnumerable<MethodDiff> methods)
    {
        string[] names = [.. methods.Select(method => method.Method).Distinct()];
        if (names is not [])
            page.Write($"{title}: {string.Join(", ", names.Take(MostNamed))}{(names.Length > MostNamed ? " and more" : "")}.");
    }
}
