using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Analysis;

/// <summary>The facts behind a changed method, from which its verdict and its reasons follow.</summary>
internal sealed record CodeChange
{
    public static CodeChange None { get; } = new();

    /// <summary>Rules that match only after.</summary>
    public ImmutableArray<Rule> Gained { get; init; } = [];

    /// <summary>Rules that match only before.</summary>
    public ImmutableArray<Rule> Lost { get; init; } = [];

    /// <summary>Costs that are new to the hot path, or that its loops have more of.</summary>
    public ImmutableArray<Rule> HotCostsGained { get; init; } = [];

    /// <summary>Costs that left the hot path, or left its loops.</summary>
    public ImmutableArray<Rule> HotCostsLost { get; init; } = [];

    /// <summary>Costs that both sides have, but not equally often.</summary>
    public ImmutableArray<(Rule Rule, int From, int To)> CostCounts { get; init; } = [];

    /// <summary>What is called only after, in code order. Calls that only throw are left out.</summary>
    public ImmutableArray<string> NewCallees { get; init; } = [];

    /// <summary>What is called only before: it was inlined, or is not needed any more.</summary>
    public ImmutableArray<string> FormerCallees { get; init; } = [];

    /// <summary>The instructions of the hot loop that grew most or, when none grew, of the one that shrank most.</summary>
    public (int From, int To) Loop { get; init; }

    public int PaddingBytes { get; init; }

    /// <summary>The change in the bytes that calls take beyond a direct call's.</summary>
    public int CallSequenceBytes { get; init; }

    /// <summary>The change in size without padding and call sequences, which say little about the code's quality.</summary>
    public int NetBytes { get; init; }

    public static CodeChange Between(MatchedListing from, MatchedListing to)
    {
        var (before, after) = (from.Listing, to.Listing);
        var padding = Metric.Padding.Change(before, after);
        var callSequences = CallSequences.ExtraBytes(after) - CallSequences.ExtraBytes(before);
        return new CodeChange
        {
            Gained = [.. Only(to.Rules, from.Rules)],
            Lost = [.. Only(from.Rules, to.Rules)],
            HotCostsGained = HotCosts(to, from, (now, then) => now > then),
            HotCostsLost = HotCosts(from, to, (then, now) => then > 0 && now == 0),
            CostCounts = [.. CountCosts(from, to).Where(cost => cost.From != cost.To && cost.To > 0)],
            NewCallees = [.. Callees(after).Except(Callees(before))],
            FormerCallees = [.. Callees(before).Except(Callees(after))],
            Loop = CompareLoops(LoopSizes(before), LoopSizes(after)),
            PaddingBytes = padding,
            CallSequenceBytes = callSequences,
            NetBytes = Metric.Bytes.Change(before, after) - padding - callSequences,
        };
    }

    private static IEnumerable<Rule> Only(IEnumerable<Rule> these, IEnumerable<Rule> others) =>
        these.ExceptBy(others.Select(rule => rule.Name), rule => rule.Name);

    /// <summary>The hot costs of one side that the other's hot path lacks, or whose counts in hot loops stand out.</summary>
    private static ImmutableArray<Rule> HotCosts(MatchedListing these, MatchedListing others, Func<int, int, bool> standsOut) =>
    [
        .. these.HotRules.Where(rule => rule.Kind == RuleKind.Cost).Where(rule =>
            !others.HotRules.Contains(rule) || standsOut(these.Count(rule, Scope.HotLoop), others.Count(rule, Scope.HotLoop))),
    ];

    private static IEnumerable<(Rule Rule, int From, int To)> CountCosts(MatchedListing from, MatchedListing to) =>
        from.Rules
            .Where(rule => rule.Kind == RuleKind.Cost)
            .Select(rule => (rule, from.Count(rule, Scope.Anywhere), to.Count(rule, Scope.Anywhere)));

    private static IEnumerable<string> Callees(Listing listing) =>
        listing.Instructions
            .Select(instruction => instruction.Callee)
            .Where(callee => callee is { OnlyThrows: false, Kind: not SymbolKind.Placeholder })
            .Select(callee => callee!.Name);

    private static int[] LoopSizes(Listing listing) =>
        [.. listing.Flow.HotLoops.Select(loop => loop.InstructionCount).OrderDescending()];

    // Loops have no names, so they pair by size. When inlining or unrolling changed their number, only the longest do.
    private static (int From, int To) CompareLoops(int[] from, int[] to)
    {
        (int From, int To)[] pairs = [.. from.Zip(to).Take(from.Length == to.Length ? from.Length : 1)];
        if (pairs.Length == 0)
            return default;
        var worst = pairs.MaxBy(pair => pair.To - pair.From);
        return worst.To > worst.From ? worst : pairs.MinBy(pair => pair.To - pair.From);
    }
}
