using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Rules;

namespace DisasmDiff.Engine.Analysis;

/// <summary>A method on one version, and how it differs from the nearest earlier version that has it.</summary>
internal sealed record HistoryStep(MatchedListing Listing, MethodDiff? SincePrevious)
{
    /// <summary>A regression as <see cref="Judge"/> has it, or growth that comes with the loss of an improvement.</summary>
    public bool IsRegression =>
        SincePrevious is { } diff
        && (new Judge().VerdictOf(diff) == Verdict.Regressed
            || (diff.Change.NetBytes > 0 && diff.Lost.Any(rule => rule.Kind == RuleKind.Improvement)));
}

/// <summary>A method across versions: a step for each column, null where it has no listing.</summary>
internal sealed record MethodHistory(string Method, ImmutableArray<HistoryStep?> Steps);

/// <summary>Methods by versions, on one architecture.</summary>
internal sealed record TargetHistory(ImmutableArray<ListResult> Columns, ImmutableArray<MethodHistory> Methods)
{
    public IEnumerable<SkippedMethod> Skipped => Columns.SelectMany(column => column.Listings.Skipped);

    public static TargetHistory Of(ImmutableArray<ListResult> columns, RuleSet rules)
    {
        var byName = columns.Select(column => column.Listings.Listings.ToLookup(listing => listing.Method)).ToArray();
        var methods = byName.Reverse()
            .SelectMany(column => column.SelectMany(namesakes => namesakes.Select((_, nth) => (Name: namesakes.Key, Nth: nth))))
            .Distinct()
            .Select(method => new MethodHistory(
                method.Name, [.. Steps(byName.Select(column => column[method.Name].ElementAtOrDefault(method.Nth)), rules)]));
        return new TargetHistory(columns, [.. methods]);
    }

    private static IEnumerable<HistoryStep?> Steps(IEnumerable<Listing?> listings, RuleSet rules)
    {
        MatchedListing? previous = null;
        foreach (var listing in listings)
        {
            var current = listing is null ? null : new MatchedListing(listing, rules);
            yield return current is null
                ? null
                : new HistoryStep(current, previous is null ? null : new MethodDiff(previous, current));
            previous = current ?? previous;
        }
    }
}
