using DisasmDiff.Engine.Code;
using DisasmDiff.Engine.Cycles;
using DisasmDiff.Engine.Inputs;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Engine.Sources.Processes;

namespace DisasmDiff.Engine.Sources;

/// <summary>An input that brings its own code, and so its own target and source.</summary>
internal sealed class CapturedInput(string name, Recording recording, Stores stores) : IInput
{
    public string Name => name;

    public Target Target { get; } = recording.Target;

    public ImmutableArray<string> WatchedFiles => File.Exists(name) ? [Path.GetFullPath(name)] : [];

    public Task<BuiltInput> BuildAsync(Target target, CancellationToken cancellation) =>
        throw new DisasmDiffException(
            $"{name} holds finished code for {Target}, and no IL to compile or run. Use show, diff or view.");

    public async Task<TargetListings> ListAsync(Target target, ListOptions options, CancellationToken cancellation)
    {
        foreach (string note in recording.Notes)
            stores.Warn?.Invoke($"{name}: {Printable.Line(note)}");

        var llvm = new LlvmStore(stores);
        using var source = new LoopEstimatingSource(new RecordedSource(recording), new CycleEstimator(llvm));
        var request = new CodeRequest(name, new(InputKind.Library, []), target, options);
        return await new FullDecoding(llvm, cancellation).RunAsync(() => source.ListAsync(request, cancellation));
    }
}
