using DisasmDiff.Engine;
using DisasmDiff.Engine.Inputs;
using DisasmDiff.Engine.Sources;
using DisasmDiff.Engine.Sources.Aot;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Sources.Aot;

/// <summary>Listings from the real compilers, never from the cache.</summary>
internal static class AheadOfTime
{
    private static readonly AotSource Source = new(Machine.Store);
    private static readonly Lister Shared = new(Source, Source);

    public static Task<TargetListings> ListAsync(string code, string target, ListOptions options = null) =>
        Jit.ListAsync(code, target, options, Shared);

    public static Task<TargetListings> ListAsync(IInput input, string target) =>
        Jit.ListAsync(input, Jit.Target(target), lister: Shared);
}
