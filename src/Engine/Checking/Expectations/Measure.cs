using DisasmDiff.Engine.Analysis;
using DisasmDiff.Patterns.Matching;

namespace DisasmDiff.Engine.Checking.Expectations;

/// <summary>A count, and the instructions that show it.</summary>
internal sealed record Tally(int Count, ImmutableArray<int> Instructions);

/// <summary>Something that can be counted in a listing, with its nouns for one and for many.</summary>
internal abstract record Measure(string One, string Many)
{
    public Scope Scope { get; init; } = Scope.Anywhere;

    /// <summary>The least that any method has.</summary>
    public virtual int Minimum => 0;

    public abstract Tally Take(Listing listing);

    /// <summary>False when the method has no code where it counts, so that any upper bound would hold.</summary>
    public virtual bool HasCodeInScope(Listing listing) => InScope(listing).Any();

    public string Describe(Bound bound) =>
        $"{bound} {(bound.Value == 1 ? One : Many)}{(Scope == Scope.Anywhere ? "" : $" {Scope}")}";

    protected IEnumerable<int> InScope(Listing listing) =>
        Enumerable.Range(0, listing.Instructions.Length).Where(i => Scope.Contains(listing.Flow, i));
}

internal sealed record MatchMeasure(Rule Rule) : Measure($"match of {Rule.Name}", $"matches of {Rule.Name}")
{
    public override Tally Take(Listing listing)
    {
        ImmutableArray<RuleMatch> matches = Rule.Match(listing.Flow, Scope);
        return new(matches.Length, [.. matches.SelectMany(match => match.Instructions)]);
    }
}

internal sealed record MetricMeasure(Metric Metric) : Measure(Metric.One, Metric.Many)
{
    private bool IsWholeSize => Metric.CountsEveryInstruction && Scope == Scope.Anywhere;

    public override int Minimum => IsWholeSize ? 1 : 0;

    public override Tally Take(Listing listing)
    {
        ImmutableArray<int> counted = [.. InScope(listing).Where(i => Metric.ShareOf(listing, i) > 0)];
        return new(counted.Sum(i => Metric.ShareOf(listing, i)), IsWholeSize ? [] : counted);
    }

    public override bool HasCodeInScope(Listing listing) =>
        Metric == Metric.LoopInstructions ? Take(listing).Count > 0 : base.HasCodeInScope(listing);
}
