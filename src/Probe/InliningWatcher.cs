using System.Diagnostics.Tracing;

namespace DisasmDiff.Probe;

/// <summary>Records the JIT's decision at each call, by the address of the code that it then made.</summary>
internal sealed class InliningWatcher : EventListener
{
    private const EventKeywords JitAndItsTracing = (EventKeywords)0x1010;

    private static readonly string[] Names =
        ["InlinerNamespace", "InlinerName", "InlinerNameSignature", "InlineeNamespace", "InlineeName", "InlineeNameSignature"];

    // By thread and method, since a compilation can start another.
    private readonly Dictionary<string, List<string>> pending = [];
    private readonly List<(ulong Code, List<string>? Fields)> finished = [];

    /// <summary>
    /// For each compilation, its address and its decisions: six names each, and a reason unless it was inlined.
    /// </summary>
    public void WriteNewCompilations(BinaryWriter writer)
    {
        lock (finished)
        {
            writer.Write(finished.Count);
            foreach ((ulong code, List<string>? fields) in finished)
            {
                writer.Write(code);
                writer.Write((fields?.Count ?? 0) / (Names.Length + 1));
                fields?.ForEach(writer.Write);
            }

            finished.Clear();
        }
    }

    protected override void OnEventSourceCreated(EventSource eventSource)
    {
        if (eventSource.Name == "Microsoft-Windows-DotNETRuntime")
            EnableEvents(eventSource, EventLevel.Verbose, JitAndItsTracing);
    }

    protected override void OnEventWritten(EventWrittenEventArgs eventData)
    {
        object Field(string name) => eventData.Payload![eventData.PayloadNames!.IndexOf(name)]!;

        string kind = eventData.EventName ?? "";
        if (kind.StartsWith("MethodLoadVerbose", StringComparison.Ordinal))
        {
            pending.Remove($"{eventData.OSThreadId} {Field("MethodName")}", out List<string>? fields);
            lock (finished)
                finished.Add(((ulong)Field("MethodStartAddress"), fields));
        }
        else if (kind is "MethodJitInliningSucceeded" or "MethodJitInliningFailed")
        {
            string key = $"{eventData.OSThreadId} {Field("MethodBeingCompiledName")}";
            if (!pending.TryGetValue(key, out List<string>? fields))
                pending[key] = fields = [];
            foreach (string name in Names)
                fields.Add((string)Field(name));
            fields.Add(kind == "MethodJitInliningFailed" ? (string)Field("FailReason") : "");
        }
    }
}
