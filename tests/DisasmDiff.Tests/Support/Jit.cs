using DisasmDiff.Engine;
using DisasmDiff.Engine.Inputs;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Engine.Sources;
using DisasmDiff.Engine.Sources.Jit;

namespace DisasmDiff.Tests.Support;

/// <summary>Listings from the real JITs, never from the cache, through probes that all tests share.</summary>
internal static class Jit
{
    // Probes end with this process.
    private static readonly Lister Shared = NewLister();

    // Tests run side by side, and under emulation, so a step may wait long for a core.
    public static ListOptions Fresh { get; } = new() { UseCache = false, Jit = new() { Timeout = TimeSpan.FromMinutes(3) } };

    public static TheoryData<string> AllTargets { get; } =
        [.. RuntimeVersion.Pinned.SelectMany(version => new[] { $"{version.Major}-arm64", $"{version.Major}-x64" })];

    public static Lister NewLister(bool alwaysAskProbe = false) =>
        new(new CachingSource(new JitSource(Machine.Store, alwaysAskProbe), Machine.Store.Home)) { Llvm = new(Machine.Store) };

    public static Target Target(string text) => TargetParser.Default.Parse(text, null).Single();

    public static IInput Snippet(string code) => SnippetInput.FromText(code, Machine.Store);

    public static Task<TargetListings> ListAsync(string code, string target, ListOptions options = null, Lister lister = null) =>
        ListAsync(Snippet(code), Target(target), options, lister);

    public static Task<TargetListings> ListAsync(IInput input, Target target, ListOptions options = null, Lister lister = null) =>
        (lister ?? Shared).ListAsync(input, target, options ?? Fresh, CancellationToken.None);
}
