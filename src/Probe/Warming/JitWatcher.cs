using System.Diagnostics.Tracing;

namespace DisasmDiff.Probe.Warming;

/// <summary>Records each compilation with its tier. Slow to start, so it serves tiered runs alone.</summary>
internal sealed class JitWatcher : EventListener
{
    private const EventKeywords JitKeyword = (EventKeywords)0x10;

    private readonly List<(ulong Method, ulong Code, ulong Module, uint Token, uint Flags)> compilations = [];

    public void WriteNewCompilations(BinaryWriter writer)
    {
        lock (compilations)
        {
            writer.Write(compilations.Count);
            foreach ((ulong method, ulong code, ulong module, uint token, uint flags) in compilations)
            {
                writer.Write(method);
                writer.Write(code);
                writer.Write(module);
                writer.Write(token);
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

        (ulong method, ulong code) = ((ulong)Field("MethodID"), (ulong)Field("MethodStartAddress"));
        lock (compilations)
            compilations.Add((method, code, (ulong)Field("ModuleID"), (uint)Field("MethodToken"), (uint)Field("MethodFlags")));
    }
}
