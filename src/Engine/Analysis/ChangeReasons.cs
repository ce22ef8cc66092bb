using System.Globalization;
using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Analysis;

/// <summary>Why a method changed, in short phrases, the weightiest first.</summary>
internal static class ChangeReasons
{
    /// <summary>With <paramref name="mostCallees"/>, callees go by their short names, and the rest are only counted.</summary>
    public static IEnumerable<string> Of(MethodDiff diff, int? mostCallees = null)
    {
        var change = diff.Change;
        string?[] phrases =
        [
            diff.ResultsDiffer ? "THE RESULTS DIFFER" : null,
            diff.IsJudgedByRun ? OfRuns(diff) : null,
            List("new on the hot path:", Names(change.HotCostsGained.Intersect(change.Gained))),
            change.Loop.From == change.Loop.To ? null : $"hot loop {change.Loop.From} -> {change.Loop.To} instructions",
            List("gained", Names(change.Gained.Except(change.HotCostsGained))),
            List("lost", Names(change.Lost)),
            .. AboutCosts(change, mostCallees),
            Bytes("padding", change.PaddingBytes),
        ];
        return phrases.OfType<string>();
    }

    /// <summary>What a verdict that rests on runs is based on.</summary>
    public static string OfRuns(MethodDiff diff)
    {
        string Describe(RunPair pair) => string.Create(
            CultureInfo.InvariantCulture,
            $"{pair.Describe()}, {pair.Cost.From:N0} -> {pair.Cost.To:N0} {pair.Unit}")
            + (diff.Runs.Length > 1 ? $" given ({pair.To.Arguments})" : "");

        return diff.Verdict == Verdict.Unclear
            ? $"{Describe(diff.Runs.MaxBy(pair => pair.Ratio)!)}, but {Describe(diff.Runs.MinBy(pair => pair.Ratio)!)}"
            : Describe(diff.Runs.Weightiest()!);
    }

    /// <summary>The reasons that neither a listing's figures nor its rules gained and lost give.</summary>
    public static IEnumerable<string> AboutCosts(CodeChange change, int? mostCallees) => new[]
    {
        List("more in hot code:", Names(change.HotCostsGained.Except(change.Gained))),
        List("less in hot code:", Names(change.HotCostsLost.Except(change.Lost))),
        List("count of", [.. change.CostCounts.Select(cost => $"{cost.Rule.Name} {cost.From} -> {cost.To}")]),
        Callees("now calls", change.NewCallees, mostCallees),
        Callees("no longer calls", change.FormerCallees, mostCallees),
        Bytes("call sequences", change.CallSequenceBytes),
    }.OfType<string>();

    public static string Signed(long number) => number.ToString("+#,0;-#,0;0", CultureInfo.InvariantCulture);

    private static string[] Names(IEnumerable<Rule> rules) => [.. rules.Select(rule => rule.Name)];

    private static string? List(string lead, string[] items) => items is [] ? null : $"{lead} {string.Join(", ", items)}";

    private static string? Callees(string lead, ImmutableArray<string> callees, int? most)
    {
        if (most is null)
            return List(lead, [.. callees]);
        var names = callees.Select(callee => new MethodId(callee).ShortName).Distinct().ToArray();
        return List(lead, [.. names.Take(most.Value)]) is { } list && names.Length > most
            ? $"{list} and {names.Length - most} more"
            : List(lead, names);
    }

    private static string? Bytes(string what, int change) => change == 0 ? null : $"{what} {Signed(change)} bytes";
}
