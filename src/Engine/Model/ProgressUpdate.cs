namespace DisasmDiff.Engine;

/// <summary>How far a slow job has come. A job's first update announces it, and its last is <see cref="Finished"/>.</summary>
public sealed class ProgressUpdate
{
    internal ProgressUpdate(string job, long done = 0, long total = 0, bool finished = false) =>
        (Job, Done, Total, Finished) = (job, done, total, finished);

    /// <summary>What is being done, which also tells concurrent jobs apart: <c>Checking</c>.</summary>
    public string Job { get; }

    /// <summary>Units of work done.</summary>
    public long Done { get; }

    /// <summary>Units of work in all, or zero when that is unknown.</summary>
    public long Total { get; }

    /// <summary>True when the job has ended, well or badly.</summary>
    public bool Finished { get; }
}
