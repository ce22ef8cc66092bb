using DisasmDiff.Patterns.Isa;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Analysis;

/// <summary>
/// From .NET 7 most managed calls go through a cell: five instructions on Arm64, where .NET 6 had one <c>bl</c>.
/// </summary>
internal static class CallSequences
{
    /// <summary>The bytes that a listing's calls to fixed addresses take, beyond what direct calls would.</summary>
    public static int ExtraBytes(Listing listing)
    {
        var directCall = listing.Target.Arch.InstructionSet().DirectCallBytes;
        var total = 0;
        foreach (var (index, call) in listing.Instructions.Index())
        {
            if (call.Flow is not (FlowKind.Call or FlowKind.IndirectJump) || !call.TableTargets.IsEmpty)
                continue;

            var setup = call.Operands switch
            {
                [RegisterOperand target] => SetupBytes(listing, index, target.Register),
                [MemoryOperand { Base: { } cell, Index: null, Displacement: 0 }] => SetupBytes(listing, index, cell),
                [MemoryOperand { Base: null, Index: null }] => 0,
                _ => null,
            };
            total += setup + call.Bytes.Length - directCall ?? 0;
        }

        return total;
    }

    /// <summary>The bytes that put a fixed address, or what it holds, in a register. Null for a computed target.</summary>
    private static int? SetupBytes(Listing listing, int call, Register register)
    {
        var bytes = 0;
        for (var i = call - 1; i >= listing.Flow.BlockOf(call).Start; i--)
        {
            var instruction = listing.Instructions[i];
            if (!listing.Flow.EffectsOf(i).Writes.Contains(register))
                continue;

            bytes += instruction.Bytes.Length;
            switch (instruction.Operands)
            {
                case [RegisterOperand, SymbolOperand { IsContinuation: true }]:
                    break;
                case [RegisterOperand, SymbolOperand]:
                    return bytes;
                case [RegisterOperand, MemoryOperand { Base: { } cell, Index: null, Displacement: 0 }]:
                    register = cell;
                    break;
                default:
                    return null;
            }
        }

        return null;
    }
}
