using DisasmDiff.Engine.Storage;
using DisasmDiff.Patterns.Matching;

namespace DisasmDiff.Engine.Analysis;

/// <summary>Looks for listings in which each of some rules matches within a scope. With no rules, it finds them all.</summary>
internal sealed record RuleSearch(ImmutableArray<Rule> Rules, Scope Scope)
{
    public IEnumerable<Listing> FindAmong(IReadOnlyList<Listing> listings)
    {
        var isFound = Concurrently.Map(listings, listing => Rules.All(rule => !rule.Match(listing.Flow, Scope).IsEmpty));
        return listings.Where((_, index) => isFound[index]);
    }

    /// <summary>The matches that the search is about.</summary>
    public IEnumerable<RuleMatch> MatchesIn(MatchedListing matched) =>
        matched.Matches.Where(
            match => (Rules.IsEmpty || Rules.Contains(match.Rule)) && Scope.Contains(matched.Listing.Flow, match));
}
