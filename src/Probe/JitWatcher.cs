using System.Diagnostics.Tracing;

namespace DisasmDiff.Probe;

/// <summary>Records each compilation with its tier. Slow to start, so it serves tiered runs alone.</summary>
internal sealed class JitWatcher : EventListener
{
    private const EventKeywords JitKeyword = (EventKeywords)0x10;

    private readonly List<(ulong Method, ulong Code, uint Flags)> compilations = [];

    public void WriteNewCompilations(BinaryWriter writer)
    {
        lock (compilations)
        {
            writer.Write(compilations.Count);
            foreach ((ulong method, ulong code, uint flags) in compilations)
            {
                writer.Write(method);
                writer.Write(code);
                writer.Write(flags);
            }

            compilations.Clear();
        }
    }

    protected override void OnEventSourceCreated(EventSource eventSource)
    {
        if (eventSource.Name == "Microsoft-Windows-DotNETRuntime")
            EnableEvents(eventSource, EventLevel.Verbose, JitKeyword);
    }

    protected override void OnEventWritten(EventWrittenEventArgs eventData)
    {
        if (eventData.EventName?.StartsWith("MethodLoadVerbose", StringComparison.Ordinal) != true)
            return;

        object Field(string name) => eventData.Payload![eventData.PayloadNames!.IndexOf(name)]!;

        lock (compilations)
            compilations.Add(((ulong)Field("MethodID"), (ulong)Field("MethodStartAddress"), (uint)Field("MethodFlags")));
    }
}
