using DisasmDiff.Engine.Sources.Jit.Inspecting;
using DisasmDiff.Engine.Sources.Jit.Naming;
using DisasmDiff.Engine.Sources.Jit.Probes;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Probe;

namespace DisasmDiff.Engine.Sources.Jit;

/// <summary>
/// Names what the DAC cannot. An interface method's stub, a native method and a native helper are the same for all their
/// callers, so each is read from a sample method that makes only that call. Nothing is asked of the probe until needed.
/// </summary>
internal sealed class MethodReferences(ProbeClient probe, LoadedInput input, CapturePlan plan) : IMethodReferences
{
    private Dictionary<ulong, Symbol>? handles;
    private Dictionary<ulong, Symbol>? callees;
    private Dictionary<ulong, Symbol>? helpers;

    public Symbol? OfHandle(ulong address) =>
        (handles ??= Unambiguous(Run(Request.ResolveMethods, plan.GenericCalls))).GetValueOrDefault(address);

    public Symbol? OfCode(ulong address) =>
        (callees ??= ByCallee(Run(Request.CompileMethods, plan.SampledCalls))).GetValueOrDefault(address)
        ?? (helpers ??= ByCallee(CompileHelperSamples())).GetValueOrDefault(address);

    private static Dictionary<ulong, Symbol> Unambiguous(IEnumerable<(ulong Address, Symbol Symbol)> pairs) => pairs
        .GroupBy(pair => pair.Address, pair => pair.Symbol)
        .Where(group => group.Key != 0 && group.Distinct().Count() == 1)
        .ToDictionary(group => group.Key, group => group.First());

    private List<(ulong, Symbol)> Run(Request request, ImmutableArray<PlannedReference> references) =>
    [
        .. input.Run(request, references, each => each.Token)
            .Where(step => step.Result.Error is null)
            .Select(step => (step.Result.Value, new Symbol(SymbolKind.Method, Printable.Escape(step.Item.Name)))),
    ];

    private List<(ulong, Symbol)> CompileHelperSamples() => probe.Ask(Request.CompileHelperSamples, _ => { }, reader =>
        Enumerable.Range(0, reader.ReadInt32())
            .Select(_ => (Name: reader.ReadString(), Handle: reader.ReadUInt64()))
            .Select(sample => (sample.Handle, HelperNames.OfNative(HelperNames.Prefix + sample.Name)))
            .ToList());

    private Dictionary<ulong, Symbol> ByCallee(List<(ulong Sample, Symbol Symbol)> samples)
    {
        if (samples.Count > 0)
            probe.Inspector.Refresh();

        var calls = new Callees(probe.Inspector, new ProcessMemory(probe.Inspector), probe.Settings.Target);
        return Unambiguous(samples.Select(each => (calls.LastOf(each.Sample), each.Symbol)));
    }
}
