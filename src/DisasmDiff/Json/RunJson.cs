using DisasmDiff.Engine;

namespace DisasmDiff.Json;

internal static class RunJson
{
    /// <summary>Writes nothing for a listing that was not asked to run.</summary>
    public static void Runs(this JsonDocumentWriter document, Listing listing)
    {
        if (listing.Runs.IsEmpty && listing.NotRun.IsEmpty)
            return;

        document.Objects("runs", listing.Runs, run => Run(document, run));
        document.Strings("notRun", listing.NotRun);
    }

    private static void Run(JsonDocumentWriter document, MethodRun run)
    {
        var json = document.Json;
        json.WriteString("arguments", run.Arguments);
        json.WriteBoolean("madeUp", run.IsMadeUp);
        json.WriteString("result", run.Result);
        json.WriteNumber("executed", run.Executed);
        json.WriteNumber("nativeExecuted", run.NativeExecuted);
        json.WriteNumber("allocatedBytes", run.AllocatedBytes);
        document.NumberOrNull("cycles", run.Cycles);
        json.WriteString("model", run.Estimate?.Model);
        json.WriteString("bottleneck", run.Estimate?.Bottleneck);
        json.WriteNumber("mispredictions", run.Mispredictions);
        json.WriteBoolean("repeatable", run.IsRepeatable);
        document.Strings("notes", run.NoEstimateReason is { } reason ? run.Notes.Add($"It has no cycles. {reason}") : run.Notes);
        document.Objects("hits", run.Hits, hit =>
        {
            json.WriteNumber("offset", hit.Key);
            json.WriteNumber("count", hit.Value);
        });
        document.Objects("callees", run.Callees, callee =>
        {
            json.WriteString("method", callee.Method);
            document.NumberOrNull("calls", callee.Calls);
            json.WriteNumber("executed", callee.Executed);
            json.WriteBoolean("native", callee.IsNative);
        });
    }

    public static void NumberOrNull(this JsonDocumentWriter document, string name, long? number)
    {
        if (number is null)
            document.Json.WriteNull(name);
        else
            document.Json.WriteNumber(name, number.Value);
    }
}
