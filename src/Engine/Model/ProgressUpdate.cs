namespace DisasmDiff.Engine;

/// <summary>
/// How far a slow job has come. A job's first update announces it, and its last is <paramref name="Finished"/>.
/// </summary>
/// <param name="Job">What is being done, which also tells concurrent jobs apart: <c>Fetching .NET 8.0.31</c>.</param>
/// <param name="Done">Units of work done.</param>
/// <param name="Total">Units of work in all, or zero when that is unknown.</param>
/// <param name="Finished">True when the job has ended, well or badly.</param>
internal readonly record struct ProgressUpdate(string Job, long Done = 0, long Total = 0, bool Finished = false);

/// <summary>Announces a job, and its end when disposed.</summary>
internal sealed class ProgressJob : IDisposable
{
    private readonly IProgress<ProgressUpdate>? progress;
    private readonly string name;

    public ProgressJob(IProgress<ProgressUpdate>? progress, string name)
    {
        this.progress = progress;
        this.name = name;
        progress?.Report(new(name));
    }

    public void Report(long done, long total) => progress?.Report(new(name, done, total));

    public void Dispose() => progress?.Report(new(name, Finished: true));
}
