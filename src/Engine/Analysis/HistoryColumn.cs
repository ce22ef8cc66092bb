namespace DisasmDiff.Engine.Analysis;

/// <summary>A target's listings or, when the input doesn't build for it, why not.</summary>
internal sealed record HistoryColumn(TargetListings Listings, string? Failure = null)
{
    public Target Target => Listings.Target;
}
