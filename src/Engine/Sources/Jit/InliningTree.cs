using DisasmDiff.Engine.Metadata;
using DisasmDiff.Engine.Sources.Jit.Probes;
using Mono.Cecil;
using Mono.Cecil.Cil;

namespace DisasmDiff.Engine.Sources.Jit;

/// <summary>
/// Turns the runtime's inlining events into decisions. For most of them the runtime gives the compiled method as the caller,
/// however deep the call is. But they come depth first, so the caller is the nearest inlinee whose IL still has such a call.
/// </summary>
internal sealed class InliningTree(InputModules input)
{
    private readonly EventMethods methods = new(input);

    /// <summary>Equal decisions are given once, with their number.</summary>
    public ImmutableArray<InlineDecision> Of(PlannedMethod root, InliningEvent[] events)
    {
        lock (input.Assemblies.MetadataLock)
            return [.. Decide(root, events).CountBy(each => each).Select(each => each.Key with { Calls = each.Value })];
    }

    private static List<MethodReference> CallsIn(MethodDefinition? method) => method is not { HasBody: true } ? [] :
    [
        .. method.Body.Instructions.Where(each => each.OpCode.FlowControl == FlowControl.Call)
            .Select(each => each.Operand).OfType<MethodReference>(),
    ];

    // What is inlined for a virtual call is an override.
    private static bool MayReach(MethodReference call, MethodDefinition? callee) => callee is not null
        && MethodNames.Simple(call) == MethodNames.Simple(callee) && call.Parameters.Count == callee.Parameters.Count
        && (call.DeclaringType.Name == callee.DeclaringType.Name || call.Resolve() is { IsVirtual: true }
            or { IsAbstract: true });

    private IEnumerable<InlineDecision> Decide(PlannedMethod root, InliningEvent[] events)
    {
        List<Inlinee> open = [new(root.Name, CallsIn(root.Method.Definition))];

        // Some of a callee's own calls are refused while the JIT reads it, before it is known whether it is inlined.
        // Only those name their true caller, and so the last event never is one.
        List<InliningEvent> early = [];
        foreach (InliningEvent each in events)
        {
            if (each.Caller != events[^1].Caller)
            {
                early.Add(each);
                continue;
            }

            InlineDecision decision = Place(each, open);
            yield return decision;
            foreach (InliningEvent inner in early.Where(inner => each.Refusal is null && inner.Caller == each.Callee))
                yield return Place(inner, [open[^1]]);
            early.Clear();
        }
    }

    /// <summary>
    /// Finds the call among the open inlinees, closes those below its caller, and opens its callee if that is inlined.
    /// </summary>
    private InlineDecision Place(InliningEvent each, List<Inlinee> open)
    {
        MethodDefinition[] candidates = methods.Candidates(each.Callee);
        MethodDefinition? callee = candidates.FirstOrDefault();
        int depth = open.FindLastIndex(inlinee => inlinee.Calls.Exists(call => MayReach(call, callee)));
        if (depth >= 0)
        {
            List<MethodReference> calls = open[depth].Calls;
            MethodReference call = calls.Find(call => candidates.Contains(call.Resolve()))
                ?? calls.Find(call => MayReach(call, callee))!;
            callee = candidates.Contains(call.Resolve()) ? call.Resolve() : callee;
            calls.Remove(call);
            open.RemoveRange(depth + 1, open.Count - depth - 1);
        }

        (string caller, string name) = (open[Math.Max(depth, 0)].Name, EventMethods.NameOf(each.Callee, callee));
        if (each.Refusal is null)
            open.Add(new(name, CallsIn(callee)));

        bool isMarked = each.Refusal == InliningLog.Remembered && callee is { NoInlining: true };
        return new(caller, name, isMarked ? InlineRefusals.Marked : each.Refusal)
        {
            IsOwn = input.Modules.Contains(callee?.Module!),
        };
    }

    /// <summary>A method whose code is in the listing, with the calls of its IL that no event has been matched to.</summary>
    private sealed record Inlinee(string Name, List<MethodReference> Calls);
}
