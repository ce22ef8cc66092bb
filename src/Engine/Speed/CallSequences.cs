using DisasmDiff.Patterns.Isa;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Speed;

/// <summary>
/// From .NET 7 most managed calls go through a cell: five instructions on Arm64, where .NET 6 had one <c>bl</c>.
/// </summary>
internal static class CallSequences
{
    /// <summary>The bytes that a listing's calls to fixed addresses take, beyond what direct calls would.</summary>
    public static int ExtraBytes(Listing listing) => Of(listing).Sum(sequence =>
        sequence.Sum(index => listing.Instructions[index].Bytes.Length) - listing.Target.Arch.InstructionSet().DirectCallBytes);

    /// <summary>The instructions that only fetch the fixed address of a call.</summary>
    public static IEnumerable<int> SetupOf(Listing listing) => Of(listing).SelectMany(sequence => sequence.Skip(1));

    /// <summary>The calls whose callee is the one that they name, and no override of it.</summary>
    public static IEnumerable<int> DirectCallsOf(Listing listing) => listing.Instructions.Index()
        .Where(each => each.Item is { Callee: not null, Operands: [SymbolOperand] })
        .Select(each => each.Index)
        .Concat(Of(listing).Select(sequence => sequence[0]));

    /// <summary>Each indirect call to a fixed address, followed by the instructions that fetch it.</summary>
    private static IEnumerable<int[]> Of(Listing listing)
    {
        foreach (var (index, call) in listing.Instructions.Index())
        {
            if (call.Flow is not (FlowKind.Call or FlowKind.IndirectJump) || !call.TableTargets.IsEmpty)
                continue;

            List<int>? setup = call.Operands switch
            {
                [RegisterOperand target] => Setup(listing, index, target.Register),
                [MemoryOperand { Base: { } cell, Index: null, Displacement: 0 }] => Setup(listing, index, cell),
                [MemoryOperand { Base: null, Index: null }] => [],
                _ => null,
            };
            if (setup is not null)
                yield return [index, .. setup];
        }
    }

    /// <summary>What puts a fixed address, or what it holds, in a register. Null for a computed target.</summary>
    private static List<int>? Setup(Listing listing, int call, Register register)
    {
        List<int> setup = [];
        for (var i = call - 1; i >= listing.Flow.BlockOf(call).Start; i--)
        {
            var instruction = listing.Instructions[i];
            if (!listing.Flow.EffectsOf(i).Writes.Contains(register))
                continue;

            setup.Add(i);
            switch (instruction.Operands)
            {
                case [RegisterOperand, SymbolOperand { IsContinuation: true }]:
                    break;
                case [RegisterOperand, SymbolOperand]:
                    return setup;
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
