using System.Diagnostics;
using DisasmDiff.Probe;

namespace DisasmDiff.Engine.Sources.Jit.Probes;

/// <summary>A method as the runtime's events spell it.</summary>
internal sealed record EventMethod(string Type, string Name, string Signature);

/// <summary>The JIT's decision at one call. <paramref name="Refusal"/> is in its own words, or null when it inlined.</summary>
internal sealed record InliningEvent(EventMethod Caller, EventMethod Callee, string? Refusal);

/// <summary>What a probe's JIT has decided to inline.</summary>
internal sealed class InliningLog(ProbeClient probe)
{
    /// <summary>
    /// The runtime drops events when too many wait, so no more methods than this are compiled between two reads.
    /// </summary>
    public const int MethodsAtOnce = 64;

    /// <summary>What the JIT says of a method that is marked so, and of one that it has refused for good before.</summary>
    public const string Remembered = "noinline per IL/cached result";

    private static readonly TimeSpan Patience = TimeSpan.FromSeconds(20), PollInterval = TimeSpan.FromMilliseconds(10);

    private readonly Dictionary<ulong, InliningEvent[]> byCode = [];
    private readonly Dictionary<(string, string, string), string> firstRefusals = [];

    public void Start() => probe.Tell(Request.WatchInlining, _ => { });

    /// <summary>Null when the code was made before the log began, or its events were lost.</summary>
    public InliningEvent[]? Of(ulong code) => byCode.GetValueOrDefault(code);

    /// <summary>The runtime reports a compilation a little after it has happened.</summary>
    public void AwaitReports(IReadOnlyCollection<ulong> codes)
    {
        for (var sinceNews = Stopwatch.StartNew(); sinceNews.Elapsed < Patience; Thread.Sleep(PollInterval))
        {
            if (probe.Ask(Request.PollInlining, _ => { }, Read))
                sinceNews.Restart();
            if (codes.All(byCode.ContainsKey))
                return;
        }
    }

    private bool Read(BinaryReader reader)
    {
        EventMethod Method() => new(reader.ReadString(), reader.ReadString(), reader.ReadString());

        int count = reader.ReadInt32();
        for (int compilation = 0; compilation < count; compilation++)
        {
            ulong code = reader.ReadUInt64();
            byCode[code] = [.. Enumerable.Range(0, reader.ReadInt32())
                .Select(_ => WithFirstReason(Method(), Method(), reader.ReadString()))];
        }

        return count > 0;
    }

    private InliningEvent WithFirstReason(EventMethod caller, EventMethod callee, string reason)
    {
        // The runtime marks a generic method once for all of its instantiations.
        var key = (callee.Type.Split('[')[0], callee.Name, callee.Signature);
        if (reason == Remembered)
            return new(caller, callee, firstRefusals.GetValueOrDefault(key, reason));
        if (reason != "")
            firstRefusals[key] = reason;
        return new(caller, callee, reason == "" ? null : reason);
    }
}
