using DisasmDiff.Engine.Code;
using DisasmDiff.Patterns.Flow;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Decoding;

/// <summary>A virtual call loads its object's type, a part of that type's table, and then its target from that part.</summary>
internal static class VirtualCalls
{
    // The parts follow the fixed fields of a type, and each holds eight methods.
    private const int FirstPart = 64, PartSize = 64;

    public static Clue? SlotOf(ControlFlow flow, int call)
    {
        IEnumerable<(int Index, MemoryOperand? Load)> targets = flow.Instructions[call].Operands switch
        {
            [MemoryOperand { Base: not null, Index: null } cell] => [(call, cell)],
            [RegisterOperand target] => LoadsOf(flow, call, target.Register),
            _ => [],
        };

        HashSet<(long, long)> slots = [];
        foreach ((int index, MemoryOperand? slot) in targets)
        {
            if (slot is not { Displacement: >= 0 and < PartSize })
                return null;

            foreach ((int at, MemoryOperand? part) in LoadsOf(flow, index, slot.Base!))
            {
                if (part is not { Displacement: >= FirstPart } || LoadsOf(flow, at, part.Base!).Any(IsNoType))
                    return null;

                slots.Add((part.Displacement, slot.Displacement));
            }
        }

        return slots.Count == 1 ? new Clue(ClueKind.VirtualSlot, $"{slots.First()}") : null;
    }

    private static bool IsNoType((int Index, MemoryOperand? Load) origin) => origin.Load is not { Displacement: 0 };

    private static IEnumerable<(int, MemoryOperand?)> LoadsOf(ControlFlow flow, int index, Register register) =>
        flow.OriginsOf(index, register).Select(origin => (origin, flow.LoadAt(origin)));
}
