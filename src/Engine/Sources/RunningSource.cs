using DisasmDiff.Engine.Code;
using DisasmDiff.Engine.Sources.Jit.Running;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Sources;

/// <summary>Adds runs to a source's listings, for a request that asks for them. Runs are never cached.</summary>
internal sealed class RunningSource(ICodeSource source, JitRunner runner) : ICodeSource
{
    public Task InstallAsync(Target target, CancellationToken cancellation) => source.InstallAsync(target, cancellation);

    public Task WarmAsync(Target target, ListOptions options, CancellationToken cancellation) =>
        source.WarmAsync(target, Marked(options), cancellation);

    public Task<string?> IdentifyAsync(Target target, ListOptions options, CancellationToken cancellation) =>
        options.Run is null ? source.IdentifyAsync(target, options, cancellation) : Task.FromResult<string?>(null);

    public async Task<TargetListings> ListAsync(CodeRequest request, CancellationToken cancellation)
    {
        if (request.Options.Run is null)
            return await source.ListAsync(request, cancellation);
        if (request.Target is not ({ Os: TargetOs.Linux } or { Os: TargetOs.Windows, Arch: Arch.X64 }))
        {
            string platform = $"{request.Target.Os.Name()}-{request.Target.Architecture}";
            throw new DisasmDiffException(
                $"Methods can be run on Linux and on Windows x64, but not on {platform}. "
                + "Leave out --run, or name a Linux machine with --machine.");
        }

        // The driver is compiled while the methods are listed.
        ListOptions options = Marked(request.Options);
        async Task<TargetListings> ListCodeAsync() =>
            request.WithoutRuns ?? await source.ListAsync(request with { Options = options with { Run = null } }, cancellation);

        Task<TargetListings>? listing = options.Jit.Tier == Tier.Tier1 ? null : Task.Run(ListCodeAsync, cancellation);
        return await runner.RunAsync(request with { Options = options }, listing, cancellation);
    }

    public void Dispose() => source.Dispose();

    private static ListOptions Marked(ListOptions options) =>
        options with { Jit = options.Jit with { RunsMethods = options.Run is not null } };
}
