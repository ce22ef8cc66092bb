namespace DisasmDiff.Engine;

/// <summary>Where a <see cref="Session"/> keeps things, and whom it tells what it is doing.</summary>
public sealed class SessionOptions
{
    /// <summary>The folder for runtimes and caches. By default it is the tool's, which <c>DISASMDIFF_HOME</c> can name.</summary>
    public string? Home { get; init; }

    /// <summary>True fetches nothing from the network.</summary>
    public bool Offline { get; init; }

    /// <summary>False compiles and captures afresh, and caches nothing. Runtimes are still kept.</summary>
    public bool UseCache { get; init; } = true;

    /// <summary>
    /// Where targets run, each as for <c>--machine</c>: <c>ssh:HOST</c>, or for one architecture <c>arm64=ssh:HOST</c>.
    /// </summary>
    public IReadOnlyList<string> Machines { get; init; } = [];

    /// <summary>Hears of slow jobs, from any thread.</summary>
    public IProgress<ProgressUpdate>? Progress { get; init; }

    /// <summary>Hears, once each and from any thread, what a user should know but need not stop for.</summary>
    public Action<string>? Warn { get; init; }

    /// <summary>In the resident server.</summary>
    internal WarmRuntimes? Warm { get; init; }
}
