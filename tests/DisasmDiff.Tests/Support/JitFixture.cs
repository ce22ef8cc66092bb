using DisasmDiff.Engine.Inputs;
using DisasmDiff.Engine.Listings;
using DisasmDiff.Engine.Targets;

namespace DisasmDiff.Tests.Support;

/// <summary>The real JITs, with their probes kept alive for all the tests of a collection.</summary>
[CollectionDefinition(Name)]
public sealed class JitFixture : IDisposable, ICollectionFixture<JitFixture>
{
    public const string Name = "Real JITs";

    private readonly Lister lister = new(Machine.Store);

    public void Dispose() => lister.DisposeAsync().AsTask().GetAwaiter().GetResult();

    internal static IInput Snippet(string code) => SnippetInput.FromText(code, Machine.Store);

    internal Task<TargetListings> ListAsync(IInput input, Target target, ListOptions options = null) =>
        lister.ListAsync(input, target, options ?? new ListOptions(), CancellationToken.None);
}
