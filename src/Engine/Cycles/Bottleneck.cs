using System.Text.RegularExpressions;
using DisasmDiff.Engine.Decoding.Instructions;
using DisasmDiff.Patterns.Isa;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Cycles;

/// <summary>
/// Says in words what limits a simulation: its busiest unit, the CPU's width, or its longest chain of dependent instructions.
/// llvm-mca's own bottleneck analysis is made for a loop, and names the loop counter when it is given a trace.
/// </summary>
internal static class Bottleneck
{
    // The first that matches one of LLVM's names for a unit.
    private static readonly (string Pattern, string Words)[] Units =
    [
        ("Div", "divisions"),
        (@"Store|FPSt|UnitD\b", "stores"),
        ("Load|LdSt|LSU|AGU|UnitL", "loads"),
        (@"BRU|UnitB\b", "branches"),
        ("FP|UnitV", "vector and floating-point arithmetic"),
        ("UnitM|MAC", "multiplications and divisions"),
        ("", "integer arithmetic"),
    ];

    private static readonly Instruction Increment = new(0, [], "a pointer's increment", [], FlowKind.Next);

    public static string Of(Simulation simulation, Arch arch, IReadOnlyList<(byte[] Bytes, McaText Text)> code)
    {
        // Filling and draining the pipeline takes most of a short call.
        const int ShortCall = 20;
        if (simulation.Cycles < ShortCall)
            return "none in so short a call";

        Dictionary<byte[], Instruction> decoded = code.Select(each => each.Bytes).Distinct()
            .ToDictionary(bytes => bytes, bytes => CodeDecoder.Decode(arch, bytes, 0)[0]);
        Step[] steps =
        [
            .. code.Select(each => new Step(
                decoded[each.Bytes], simulation.Latencies.GetValueOrDefault(Simulation.KeyOf(each.Text.Text ?? "")))),
        ];

        Link? chain = LongestChain(arch, steps);
        if (chain is not null && chain.Cycles >= Math.Max(simulation.Busiest.Cycles, simulation.DispatchCycles))
            return $"a chain through {Weightiest(arch, chain)}";
        if (simulation.DispatchCycles >= simulation.Busiest.Cycles)
            return "the number of instructions";

        // A division holds its unit for many cycles, whatever else that unit does.
        double dividing =
            steps.Where(step => step.Instruction.Mnemonic.Contains("div", StringComparison.Ordinal)).Sum(step => step.Latency);
        return dividing >= simulation.Busiest.Cycles
            ? "divisions"
            : Units.First(unit => Regex.IsMatch(simulation.Busiest.Unit, unit.Pattern)).Words;
    }

    private static string Weightiest(Arch arch, Link last)
    {
        Dictionary<string, long> cycles = [];
        for (Link? link = last; link is not null; link = link.Before)
        {
            Instruction instruction = link.Step.Instruction;
            bool isLoad = IsMove(instruction) && arch.InstructionSet().EffectsOf(instruction).ReadsMemory;
            string name = isLoad ? "loads" : instruction.Mnemonic;
            cycles[name] = cycles.GetValueOrDefault(name) + link.Cycles - (link.Before?.Cycles ?? 0);
        }

        return cycles.MaxBy(each => each.Value).Key;
    }

    private static bool IsMove(Instruction instruction) =>
        instruction.Mnemonic.Contains("mov", StringComparison.Ordinal)
            || instruction.Mnemonic.StartsWith("ld", StringComparison.Ordinal);

    private static Link? LongestChain(Arch arch, Step[] steps)
    {
        // An x64 instruction that also loads has the load in its latency, though only its address waits for that.
        const int LoadLatency = 4;
        var writers = new Link?[128];
        Link? longest = null;
        foreach (Step step in steps)
        {
            RegisterEffects effects = arch.InstructionSet().EffectsOf(step.Instruction);
            RegisterSet reads = arch.InstructionSet().IsZeroing(step.Instruction)
                ? default
                : effects.Reads - RegisterSet.StackPointer;
            Link? before = BitsOf(reads).Select(bit => writers[bit]).MaxBy(link => link?.Cycles ?? 0);
            int latency = effects.ReadsMemory && !IsMove(step.Instruction)
                ? Math.Max(1, step.Latency - LoadLatency)
                : step.Latency;
            var link = new Link(step, before, (before?.Cycles ?? 0) + latency);
            foreach (int bit in BitsOf(effects.Writes))
                writers[bit] = link;

            // An address that a load steps on is ready long before the value.
            if (step.Instruction.Operands.OfType<MemoryOperand>().FirstOrDefault() is { Writeback: not Writeback.None } memory)
            {
                int pointer = BitsOf(RegisterSet.Of(memory.Base)).First();
                writers[pointer] = new(step with { Instruction = Increment }, before, (before?.Cycles ?? 0) + 1);
            }

            longest = link.Cycles > (longest?.Cycles ?? 0) ? link : longest;
        }

        return longest;
    }

    private static IEnumerable<int> BitsOf(RegisterSet registers)
    {
        for (UInt128 rest = registers.Bits; rest != 0; rest &= rest - 1)
            yield return (int)UInt128.TrailingZeroCount(rest);
    }

    private sealed record Step(Instruction Instruction, int Latency);

    private sealed class Link(Step step, Link? before, long cycles)
    {
        public Step Step => step;

        public Link? Before => before;

        public long Cycles => cycles;
    }
}
