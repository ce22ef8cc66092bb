using System.Diagnostics;
using DisasmDiff.Engine.Sources.Jit.Probes;
using DisasmDiff.Probe;

namespace DisasmDiff.Engine.Sources.Jit;

/// <summary>Follows a tiered runtime's compilations, by the handle of the method that owns the code.</summary>
internal sealed class TierWatch
{
    // Tiering waits 100 ms for quiet before each of its two rounds of counting; under emulation all takes ten times as long.
    private static readonly TimeSpan Quiet = TimeSpan.FromSeconds(3);
    private static readonly TimeSpan PollInterval = TimeSpan.FromMilliseconds(50);

    private readonly ProbeClient probe;
    private readonly Dictionary<ulong, (ulong Code, Tier Tier)> latest = [];
    private int rounds;

    public TierWatch(ProbeClient probe)
    {
        this.probe = probe;
        probe.Tell(Request.WatchJit, _ => { });
    }

    public (ulong Code, Tier Tier)? Of(ulong method) => latest.TryGetValue(method, out var compiled) ? compiled : null;

    /// <summary>The runtime reports a compilation a little after it has happened.</summary>
    public void AwaitReports(IReadOnlyList<ulong> methods) =>
        PollUntil(() => methods.All(latest.ContainsKey), Quiet * 10, needsRounds: false);

    /// <summary>
    /// Runs a method until all of <paramref name="methods"/> are optimised, or nothing is being compiled any more.
    /// </summary>
    public void WarmUp(Token warmup, IReadOnlyList<ulong> methods, TimeSpan limit)
    {
        probe.Tell(Request.StartWarmup, writer =>
        {
            writer.Write(warmup.Module);
            writer.Write(warmup.Value);
        });
        try
        {
            PollUntil(() => methods.All(method => Of(method) is { Tier: not Tier.Tier0 }), limit, needsRounds: true);
            Poll(stop: true);
        }
        catch (ProbeLostException lost) when (!lost.WasKilled)
        {
            throw new DisasmDiffException(
                $"The Tier-1 warm-up {lost.Symptom}. It is called again and again, so it must return.", lost);
        }
    }

    // The tier is bits 7 to 9 of a MethodLoadVerbose event's flags. On-stack replacement is part of a Tier-0 method.
    private static Tier? TierOf(uint flags) => (flags >> 7 & 7) switch
    {
        1 or 2 => Tier.FullOpts,
        3 or 6 or 7 => Tier.Tier0,
        4 => Tier.Tier1,
        _ => null,
    };

    private void PollUntil(Func<bool> done, TimeSpan limit, bool needsRounds)
    {
        var (total, sinceNews) = (Stopwatch.StartNew(), Stopwatch.StartNew());
        while (total.Elapsed < limit && sinceNews.Elapsed < Quiet)
        {
            if (Poll(stop: false) || (needsRounds && rounds == 0))
                sinceNews.Restart();

            if (done())
                return;

            Thread.Sleep(PollInterval);
        }
    }

    private bool Poll(bool stop) => probe.Ask(Request.PollJit, writer => writer.Write(stop), reader =>
    {
        rounds = reader.ReadInt32();
        if (reader.ReadString() is { Length: > 0 } failure)
        {
            throw new DisasmDiffException(
                $"The Tier-1 warm-up threw {Printable.Line(failure)} Mend it, or name another method with --warmup.");
        }

        int count = reader.ReadInt32();
        for (int i = 0; i < count; i++)
        {
            (ulong method, ulong code) = (reader.ReadUInt64(), reader.ReadUInt64());
            if (TierOf(reader.ReadUInt32()) is { } tier)
                latest[method] = (code, tier);
        }

        return count > 0;
    });
}
