using DisasmDiff.Engine;

namespace DisasmDiff.Watching;

/// <summary>A diff that is made again and again, and the files whose saving calls for that: inputs, settings and rules.</summary>
internal sealed class WatchedDiff(Session session)
{
    private readonly FileWatch watch = new();

    // Those of the last request that could be planned, and of any since.
    private ImmutableHashSet<string> files = [];

    /// <summary>Files are watched from before they are read, so that no save falls between.</summary>
    public async Task<DiffPlan> PlanAsync(DiffRequest request, CancellationToken cancellation)
    {
        HashSet<string> read = [];
        void Add(IEnumerable<string> paths)
        {
            read.UnionWith(paths.Where(File.Exists).Select(Path.GetFullPath));
            Follow(files.Union(read));
        }

        var plan = await session.PlanAsync(request with { BeforeReading = Add }, cancellation);
        Follow([.. read, .. plan.InputFiles]);
        return plan;
    }

    public async Task<DiffResult> RunAsync(DiffPlan plan, CancellationToken cancellation)
    {
        session.ExpectEdits();
        try
        {
            return await session.DiffAsync(plan, cancellation);
        }
        finally
        {
            Follow(files.Union(plan.InputFiles));
        }
    }

    public Task WaitForSaveAsync(CancellationToken cancellation) => watch.WaitForSaveAsync(cancellation);

    private void Follow(ImmutableHashSet<string> paths) => watch.Follow(files = paths);
}
