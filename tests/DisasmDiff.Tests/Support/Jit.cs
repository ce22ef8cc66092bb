using DisasmDiff.Engine;
using DisasmDiff.Engine.Inputs;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Engine.Sources;
using DisasmDiff.Patterns.Isa;

namespace DisasmDiff.Tests.Support;

/// <summary>Listings from the real JITs, never from the cache, through probes that all tests share.</summary>
internal static class Jit
{
    // Probes end with this process.
    private static readonly Lister Shared = new(Machine.Store);

    // Tests run side by side, and under emulation, so a step may wait long for a core.
    public static ListOptions Fresh { get; } = new() { UseCache = false, Timeout = TimeSpan.FromMinutes(3) };

    public static TheoryData<string> AllTargets { get; } =
        [.. RuntimeVersion.Pinned.SelectMany(version => new[] { $"{version.Major}-arm64", $"{version.Major}-x64" })];

    public static Target Target(string text) => TargetParser.Default.Parse(text, null).Single();

    public static IInput Snippet(string code) => SnippetInput.FromText(code, Machine.Store);

    public static Task<TargetListings> ListAsync(string code, string target, ListOptions options = null, Lister lister = null) =>
        ListAsync(Snippet(code), Target(target), options, lister);

    public static Task<TargetListings> ListAsync(IInput input, Target target, ListOptions options = null, Lister lister = null) =>
        (lister ?? Shared).ListAsync(input, target, options ?? Fresh, CancellationToken.None);

    public static Listing Named(this TargetListings listings, string method) =>
        listings.Listings.SingleOrDefault(listing => listing.Method == method)
        ?? throw new InvalidOperationException($"No {method} in:\n{listings.Text()}");

    public static string Text(this Listing listing) => string.Join('\n', listing.Instructions
        .Select(each => $"{each.Label} {InstructionPrinter.Text(listing.Target.Arch, each)}".Trim()));

    public static string Text(this TargetListings listings) => string.Join('\n', listings.Listings
        .Select(listing => $"{listing.Method} {listing.Bytes} {string.Join(' ', listing.Notes)}\n{listing.Text()}")
        .Concat(listings.Skipped.Select(skipped => $"{skipped.Method}: {skipped.Reason}")));
}
