using DisasmDiff.Patterns.Model;
using MemoryPack;

namespace DisasmDiff.Engine.Sources;

/// <summary>Listings as the cache holds them. Its key holds the target and the tool's build, so these need neither.</summary>
[MemoryPackable]
internal sealed partial record StoredListings(StoredListing[] Listings, StoredSkip[] Skipped)
{
    public static byte[] Write(TargetListings all) => MemoryPackSerializer.Serialize(new StoredListings(
        [.. all.Listings.Select(StoredListing.Of)],
        [.. all.Skipped.Select(skipped => new StoredSkip(skipped.Method, skipped.Reason, skipped.Origin))]));

    public static TargetListings Read(byte[] bytes, Target target)
    {
        StoredListings stored = MemoryPackSerializer.Deserialize<StoredListings>(bytes)!;
        return new(
            target,
            [.. stored.Listings.Select(listing => listing.On(target))],
            [.. stored.Skipped.Select(skip => new SkippedMethod(target, skip.Method, skip.Reason) { Origin = skip.Origin })]);
    }
}

[MemoryPackable]
internal sealed partial record StoredSkip(string Method, string Reason, MethodOrigin? Origin);

/// <summary><see cref="Listing"/> is public, and its API must not show how it is stored.</summary>
[MemoryPackable]
internal sealed partial record StoredListing(
    string Method,
    ImmutableArray<Instruction> Instructions,
    Tier Tier,
    bool Emulated,
    bool StartsAligned,
    string IlHash,
    MethodOrigin? Origin,
    Dictionary<int, SourceLine> SourceLines,
    string? JitListing,
    InlineDecision[]? Inlining,
    ImmutableArray<string> Notes)
{
    public static StoredListing Of(Listing listing) => new(
        listing.Method, listing.Instructions, listing.Tier, listing.Emulated, listing.StartsAligned, listing.IlHash,
        listing.Origin, new(listing.SourceLines), listing.JitListing, listing.Inlining?.ToArray(), listing.Notes);

    public Listing On(Target target) => new(target, Method, Instructions)
    {
        Tier = Tier,
        Emulated = Emulated,
        StartsAligned = StartsAligned,
        IlHash = IlHash,
        Origin = Origin,
        SourceLines = SourceLines.ToImmutableDictionary(),
        JitListing = JitListing,
        Inlining = Inlining?.ToImmutableArray(),
        Notes = Notes,
    };
}
