using System.Collections.Concurrent;
using DisasmDiff.Engine.Storage;

namespace DisasmDiff.Engine.Sources.Jit.Probes;

/// <summary>Keeps a probe alive for each of the settings in use, and lends it to one caller at a time.</summary>
internal sealed class ProbePool(ProbeLauncher launcher, bool alwaysAskProbe) : IDisposable
{
    // A probe never unloads an input, so it is replaced before it has grown much.
    private const int MostLoads = 200;
    private const int MostIdle = 32;

    private readonly ConcurrentDictionary<ProbeSettings, SemaphoreSlim> turns = [];
    private readonly List<ProbeClient> idle = [];

    // More at once would only eat into each other's time limits.
    private readonly SemaphoreSlim workers = new(2 * Environment.ProcessorCount);

    /// <summary>Whether to start the next fresh probe as soon as one has been used, for a caller that will ask again.</summary>
    public bool KeepsSpares { get; set; }

    /// <summary>Starts a probe that will be wanted soon, unless one is there.</summary>
    public async Task WarmAsync(ProbeSettings settings, CancellationToken cancellation)
    {
        Launch launch = await launcher.GetAsync(settings, cancellation).ConfigureAwait(false);
        SemaphoreSlim turn = TurnOf(settings);
        if (!await turn.WaitAsync(0, cancellation).ConfigureAwait(false))
            return;

        try
        {
            Keep(Take(launch, settings, fresh: false));
        }
        finally
        {
            turn.Release();
        }
    }

    /// <summary>Lends a probe, on a thread that may block. With <paramref name="fresh"/> it has run nothing before.</summary>
    public async Task<T> UseAsync<T>(ProbeSettings settings, bool fresh, Func<ProbeClient, T> use, CancellationToken cancellation)
    {
        Launch launch = await launcher.GetAsync(settings, cancellation).ConfigureAwait(false);
        Task<T> WorkAsync() => workers.RunAsync(
            () => Task.Factory.StartNew(
                () => Use(Take(launch, settings, fresh), use, cancellation),
                CancellationToken.None, TaskCreationOptions.LongRunning, TaskScheduler.Default),
            cancellation);

        T result = await (fresh ? WorkAsync() : TurnOf(settings).RunAsync(WorkAsync, cancellation)).ConfigureAwait(false);
        if (fresh && KeepsSpares)
            Keep(Take(launch, settings, fresh: true));

        return result;
    }

    public void Dispose()
    {
        lock (idle)
        {
            idle.ForEach(probe => probe.Kill());
            idle.ForEach(probe => probe.Dispose());
            idle.Clear();
        }
    }

    private SemaphoreSlim TurnOf(ProbeSettings settings) => turns.GetOrAdd(settings, _ => new SemaphoreSlim(1));

    private T Use<T>(ProbeClient probe, Func<ProbeClient, T> use, CancellationToken cancellation)
    {
        T result;
        try
        {
            using (cancellation.Register(probe.Kill))
                result = use(probe);
        }
        catch
        {
            probe.Dispose();
            cancellation.ThrowIfCancellationRequested();
            throw;
        }

        // A Tier-1 warm-up may still be running, and has left its profile behind.
        bool isSpent = probe.Settings is { Tier: Tier.Tier1 } or { IsSingleUse: true };
        if (probe.Loads >= MostLoads || isSpent || cancellation.IsCancellationRequested)
            probe.Dispose();
        else
            Keep(probe);

        return result;
    }

    private ProbeClient Take(Launch launch, ProbeSettings settings, bool fresh)
    {
        ProbeClient? probe;
        lock (idle)
        {
            probe = idle.Where(each => each.Settings == settings && !(fresh && each.Loads > 0)).MaxBy(each => each.Loads);
            idle.Remove(probe!);
        }

        if (probe is { HasExited: false })
            return probe;

        probe?.Dispose();
        return new ProbeClient(launch, settings, asksOwnDac: launch.Machine.IsEmulated || alwaysAskProbe);
    }

    // Of two used probes the more used one stays: the emulator has translated more of its JIT, so it is the faster.
    private void Keep(ProbeClient probe)
    {
        ProbeClient? surplus;
        lock (idle)
        {
            ProbeClient? twin = idle.Find(each => each.Settings == probe.Settings && (each.Loads > 0) == (probe.Loads > 0));
            idle.Add(probe);
            surplus = twin is not null ? (twin.Loads < probe.Loads ? twin : probe) : idle.Count > MostIdle ? idle[0] : null;
            idle.Remove(surplus!);
        }

        surplus?.Dispose();
    }
}
