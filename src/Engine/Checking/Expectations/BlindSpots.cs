using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Checking.Expectations;

/// <summary>What a count cannot see: into an undecoded word, and into a callee.</summary>
internal static class BlindSpots
{
    private const string Allocation = "allocation";
    private const int CalleesShown = 3;

    // What the framework does for a method, inlined or not: an indexer's check, an exchange's barrier.
    private static readonly string[] Services = ["bounds-check", "overflow-check", "write-barrier", "barrier"];

    /// <summary>Call it where a claim holds only as long as the count is no higher than it seems.</summary>
    public static void RequireDecoded(Measure measure, Listing listing)
    {
        // Sizes don't depend on what a word means.
        if (measure is not MatchMeasure && !(measure is MetricMeasure { Metric.CountsLoops: true }))
            return;

        if (CodeCountedBy(measure, listing).FirstOrDefault(each => each.Mnemonic is ".inst" or ".byte") is { } word)
        {
            throw new RuleException(
                $"{listing} has an undecoded word at {word.Offset:x4}, so there may be more {measure.Many} than can be seen. " +
                "Choose another CPU profile or a narrower scope, or assert its bytes.");
        }
    }

    /// <summary>For a limit on allocations or on such a service that holds, a remark on the callees that may have it.</summary>
    public static Finding? CalleesOf(Clause clause, Listing listing)
    {
        Measure? limited = clause switch
        {
            CountClause { Bound.Comparison.Greater: false } count => count.Measure,
            CountChangeClause { After.Comparison.Greater: false } change => change.Measure,
            TrendClause { Relation.Comparison.Greater: false } trend => trend.Relation.Measure,
            MethodClause { Relation.Comparison.Greater: false } method => method.Relation.Measure,
            _ => null,
        };
        if (limited is not MatchMeasure { Rule.Name: var rule } || (rule != Allocation && !Services.Contains(rule)))
            return null;

        string[] callees = [.. CodeCountedBy(limited with { Scope = limited.Scope.And(Scope.OutsideThrows) }, listing)
            .Except(limited.Take(listing).Instructions.Select(index => listing.Instructions[index]))
            .Where(each => each.IsCall() && each.LocalTarget() is null && MayHave(each.Callee, rule))
            .Select(call => call.Callee is { Kind: SymbolKind.Method or SymbolKind.Helper } callee
                ? callee.Name
                : "code with no known name")
            .Distinct()];
        if (callees is [])
            return null;

        string more = callees.Length > CalleesShown ? $" and {callees.Length - CalleesShown} more" : "";
        return new(
            listing,
            $"'{clause.Text}' holds for its own code, but its callees were not looked at: " +
            $"{string.Join(", ", callees.Take(CalleesShown))}{more}");
    }

    // The rules have decided on each of the JIT's helpers, but for those that check an index on the way.
    private static bool MayHave(Symbol? callee, string rule) => callee switch
    {
        { Name: "CORINFO_HELP_ARRADDR_ST" } => rule is "bounds-check" or "write-barrier",
        { Name: "CORINFO_HELP_LDELEMA_REF" } => rule is "bounds-check",
        { Kind: SymbolKind.Helper } => false,
        _ => rule == Allocation || callee?.Name.StartsWith("System.", StringComparison.Ordinal) == true,
    };

    private static IEnumerable<Instruction> CodeCountedBy(Measure measure, Listing listing)
    {
        Scope scope = measure is MatchMeasure matches ? measure.Scope.And(matches.Rule.Scope) : measure.Scope;
        return listing.Instructions.Where((_, index) => scope.Contains(listing.Flow, index));
    }
}
