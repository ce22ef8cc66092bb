using DisasmDiff.Engine.Decoding;
using DisasmDiff.Engine.Decoding.Instructions;
using DisasmDiff.Engine.Sources.Jit.Inspecting;
using DisasmDiff.Patterns.Flow;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Sources.Jit.Naming;

/// <summary>Reads from a method's code what it calls, to find what the runtime has no look-up for.</summary>
internal sealed class Callees(IRuntimeInspector inspector, IProcessMemory memory, Target target)
{
    private readonly Stubs stubs = Stubs.Of(target.Arch, memory);

    /// <summary>Where the method's last call leads, behind any stubs; or 0.</summary>
    public ulong LastOf(ulong method) => stubs.Follow(TargetsOf(method).LastOrDefault()).LastOrDefault();

    /// <summary>The body of a runtime-async method, or 0. It shares its token with the wrapper that calls it.</summary>
    public ulong AsyncBodyOf(ulong wrapper)
    {
        RuntimeMethod? own = inspector.DescribeMethod(wrapper);
        bool IsBody(ulong method) => method != wrapper && memory.IsMethodDesc(method)
            && inspector.DescribeMethod(method) is { } other && (other.Token, other.ModulePath) == (own?.Token, own?.ModulePath);

        return TargetsOf(wrapper)
            .SelectMany(stubs.Follow)
            .Select(stop => inspector.FindCode(stop)?.Method ?? stubs.MethodOfPrecode(stop))
            .FirstOrDefault(IsBody);
    }

    /// <summary>Null for a method with no code.</summary>
    public ControlFlow? FlowOf(ulong method) =>
        inspector.DescribeMethod(method) is { Code: not 0 and var start } && inspector.FindCode(start) is { } range
            ? ControlFlow.Analyze(CodeDecoder.Decode(target.Arch, memory.Read(start, range.Size), start), target.Convention)
            : null;

    private List<ulong> TargetsOf(ulong method)
    {
        if (FlowOf(method) is not { } flow)
            return [];

        List<ulong> targets = [];
        KnownAddresses.Walk(flow, (index, known) =>
        {
            if (!flow.Instructions[index].IsCall())
                return;

            (ulong address, bool isCell) = known.TargetOf(flow.Instructions[index]);
            targets.Add(isCell ? memory.Read64(address) : address);
        });
        return targets;
    }
}
