using DisasmDiff.Engine.Decoding;
using DisasmDiff.Engine.Inspecting;
using DisasmDiff.Engine.Naming;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Probe;

namespace DisasmDiff.Engine.Capture;

/// <summary>
/// Names what the DAC cannot: the handle of an exact generic method, and an interface call's stub. The stub is the same for
/// all calls of one interface method, so it is read from a method that makes only that call. Nothing is asked until needed.
/// </summary>
internal sealed class MethodReferences(ProbeClient probe, LoadedInput input, CapturePlan plan) : IMethodReferences
{
    private Dictionary<ulong, Symbol>? handles;
    private Dictionary<ulong, Symbol>? stubs;

    public Symbol? OfHandle(ulong address) => (handles ??= Find(Request.ResolveMethods, plan.GenericCalls, handle => handle)).GetValueOrDefault(address);

    public Symbol? OfInterfaceStub(ulong address) => (stubs ??= Find(Request.CompileMethods, plan.InterfaceCalls, StubCalledBy)).GetValueOrDefault(address);

    private Dictionary<ulong, Symbol> Find(Request request, ImmutableArray<PlannedReference> references, Func<ulong, ulong> keyOf)
    {
        var steps = input.Run(request, references, each => each.Token).Where(step => step.Result.Error is null).ToList();
        if (steps.Count > 0)
            probe.Inspector.Refresh();

        return steps.GroupBy(step => keyOf(step.Result.Value), step => step.Item.Name)
            .Where(group => group.Key != 0 && group.Distinct().Count() == 1)
            .ToDictionary(group => group.Key, group => new Symbol(SymbolKind.Method, Printable.Escape(group.First())));
    }

    // An interface call passes the address of its cell in r11 or x11, and the cell starts out pointing at the stub.
    private ulong StubCalledBy(ulong caller)
    {
        IRuntimeInspector inspector = probe.Inspector;
        if (inspector.DescribeMethod(caller) is not { Code: not 0 } method || inspector.FindCode(method.Code) is not { } range)
            return 0;

        ImmutableArray<Instruction> code = CodeDecoder.Decode(probe.Settings.Target.Arch, inspector.Read(method.Code, range.Size), method.Code);
        ulong cell = code.Select((each, i) => each.Operands is [RegisterOperand { Register.Name: "r11" or "x11" }, var source]
            ? ConstantRun.At(code, i)?.Value ?? (source as MemoryOperand)?.Address ?? 0
            : 0).FirstOrDefault(address => address != 0);
        return cell != 0 && inspector.Read(cell, 8) is { Length: 8 } stub ? BitConverter.ToUInt64(stub) : 0;
    }
}
