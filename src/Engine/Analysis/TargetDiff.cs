using DisasmDiff.Engine.Storage;
using DisasmDiff.Patterns.Rules;

namespace DisasmDiff.Engine.Analysis;

/// <summary>Every method that was asked for, on two targets of one architecture.</summary>
/// <param name="From">The target before.</param>
/// <param name="To">The target after.</param>
/// <param name="Methods">In the order of the side after, followed by those that only the side before has.</param>
/// <param name="Skipped">A method that either side skipped is only here: it was neither added nor removed.</param>
internal sealed record TargetDiff(
    Target From, Target To, ImmutableArray<MethodDiff> Methods, ImmutableArray<SkippedMethod> Skipped)
{
    public static TargetDiff Of(TargetListings from, TargetListings to, RuleSet rules)
    {
        MatchedListing? Matched(Listing? listing) => listing is null ? null : new MatchedListing(listing, rules);
        var methods = Concurrently.Map([.. Pair(from, to)], pair => new MethodDiff(Matched(pair.From), Matched(pair.To)));
        return new TargetDiff(from.Target, to.Target, [.. methods], [.. from.Skipped.Union(to.Skipped)]);
    }

    // Methods can share a name, as overloads on modifiers alone do. Those pair in declaration order.
    private static IEnumerable<(Listing? From, Listing? To)> Pair(TargetListings from, TargetListings to)
    {
        var skippedBefore = from.Skipped.Select(skipped => skipped.Method).ToHashSet();
        var skippedAfter = to.Skipped.Select(skipped => skipped.Method).ToHashSet();
        var unpaired =
            from.Listings.GroupBy(listing => listing.Method).ToDictionary(group => group.Key, group => new Queue<Listing>(group));
        foreach (var after in to.Listings)
        {
            if (unpaired.TryGetValue(after.Method, out var namesakes) && namesakes.TryDequeue(out var before))
                yield return (before, after);
            else if (!skippedBefore.Contains(after.Method))
                yield return (null, after);
        }

        foreach (var before in unpaired.Where(name => !skippedAfter.Contains(name.Key)).SelectMany(name => name.Value))
            yield return (before, null);
    }
}
