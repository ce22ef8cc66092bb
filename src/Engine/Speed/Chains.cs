using DisasmDiff.Patterns.Flow;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Speed;

/// <summary>Finds how long each turn of a loop waits for the one before it.</summary>
internal sealed class Chains(ControlFlow flow)
{
    private const int Turns = 4;

    // A multiply-add needs the sum so far only at its end.
    private const double AddendLatency = 2;

    private readonly Dictionary<Place, double> registers = [];
    private readonly Dictionary<MemoryOperand, double> memory = [];

    /// <summary>The cycles of the longest chain of values that runs from turn to turn along these instructions.</summary>
    public static double CyclesOf(ControlFlow flow, IReadOnlyList<int> path)
    {
        var chains = new Chains(flow);
        RegisterSet moving = path.Aggregate(RegisterSet.None, (set, index) => set | flow.EffectsOf(index).Writes);
        moving -= flow.Convention.InstructionSet.FramePointers;
        Dictionary<Place, double> Repeat()
        {
            for (int step = 0; step < Turns * path.Count; step++)
                chains.Run(path[step % path.Count], moving);
            return new(chains.registers);
        }

        var (settled, later) = (Repeat(), Repeat());
        return later.Select(each => each.Value - settled[each.Key]).DefaultIfEmpty().Max() / Turns;
    }

    private double ReadyAt(RegisterSet set) =>
        Place.In(set).Select(place => registers.GetValueOrDefault(place)).DefaultIfEmpty().Max();

    private void Run(int index, RegisterSet moving)
    {
        Instruction instruction = flow.Instructions[index];
        RegisterEffects effects = flow.EffectsOf(index);
        MemoryOperand? operand = instruction.Operands.OfType<MemoryOperand>().FirstOrDefault();
        RegisterSet address = operand is null || instruction.Mnemonic == "lea" ? RegisterSet.None : RegisterSet.Of(operand);
        double addressAt = ReadyAt(address);
        double done = instruction.Flow == FlowKind.Call || flow.Convention.InstructionSet.IsZeroing(instruction)
            ? 0
            : ResultAt(instruction, effects, address);

        // Only a place that stays where it is can pass a value on to the next turn.
        if (operand is not null && !address.Overlaps(moving))
        {
            operand = operand with { Size = 0 };
            if (effects.ReadsMemory && memory.TryGetValue(operand, out double stored))
                done = Math.Max(done, stored + Operation.LoadLatency);
            if (effects.WritesMemory)
                memory[operand] = done;
        }

        foreach (Place place in Place.In(effects.Writes))
            registers[place] = done;
        foreach (Place place in Place.In(operand is { Writeback: not Writeback.None } ? RegisterSet.Of(operand.Base) : default))
            registers[place] = addressAt + 1;
    }

    private double ResultAt(Instruction instruction, RegisterEffects effects, RegisterSet address)
    {
        var operation = Operation.Of(instruction, effects);
        RegisterSet addend = instruction switch
        {
            { Mnemonic: "madd" or "msub" or "fmadd" or "fmsub", Operands: [_, _, _, var last] } => RegisterSet.Of(last),
            { Mnemonic: "fmla" or "mla", Operands: [var first, ..] } => RegisterSet.Of(first),
            _ => RegisterSet.None,
        };
        RegisterSet factors = addend.IsEmpty
            ? default
            : RegisterSet.Of(instruction.Operands[1]) | RegisterSet.Of(instruction.Operands[2]);
        double loading = effects.ReadsMemory && operation != Operation.Load ? Operation.LoadLatency : 0;
        double inputsAt = Math.Max(ReadyAt((effects.Reads - address - addend) | factors), ReadyAt(address) + loading);
        return Math.Max(inputsAt + operation.Latency, addend.IsEmpty ? 0 : ReadyAt(addend) + AddendLatency);
    }
}
