namespace DisasmDiff.Engine;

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

    public void Dispose() => progress?.Report(new(name, finished: true));
}
