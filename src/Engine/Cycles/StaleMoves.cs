using DisasmDiff.Patterns.Isa;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Cycles;

/// <summary>
/// llvm-mca eliminates an x64 move by making its target another name for its source, and keeps that name once the source is
/// overwritten. Readers of the target then wait for a value that they never use. Such a move is given as an operation.
/// </summary>
internal static class StaleMoves
{
    /// <summary>The texts for llvm-mca, in order.</summary>
    public static IEnumerable<string?> Without(Instruction[] path, string?[] texts)
    {
        Step[] steps = Array.ConvertAll(path, instruction => new Step(instruction));

        // Each target of an eliminated move, with the register that first held its value.
        Dictionary<RegisterSet, RegisterSet> origins = [];
        for (int index = 0; index < steps.Length; index++)
        {
            (Step step, string? text) = (steps[index], texts[index]);
            RegisterSet origin = origins.GetValueOrDefault(step.Source, step.Source);
            foreach (RegisterSet target in origins.Keys.Where(step.Writes.Overlaps).ToList())
                origins.Remove(target);

            if (step.Source.IsEmpty || text is null || origin == step.Writes)
            {
                yield return text;
            }
            else if (IsReadAfter(origin, steps, index))
            {
                yield return AsOperation(text);
            }
            else
            {
                origins[step.Writes] = origin;
                yield return text;
            }
        }
    }

    // Whether the move's target is still read once its origin has been overwritten.
    private static bool IsReadAfter(RegisterSet origin, Step[] steps, int move)
    {
        bool isOverwritten = false;
        foreach (Step later in steps.AsSpan(move + 1))
        {
            if (isOverwritten && later.Reads.Overlaps(steps[move].Writes))
                return true;
            if (later.Writes.Overlaps(steps[move].Writes))
                return false;

            isOverwritten |= later.Writes.Overlaps(origin);
        }

        return false;
    }

    private static string AsOperation(string move) => move.Split([' ', ','], StringSplitOptions.RemoveEmptyEntries) switch
    {
        ["movq" or "movl", var from, var to] => $"lea ({from}), {to}",
        [_, var from, var to] => $"vorps {from}, {from}, {to}",
        _ => move,
    };

    private sealed class Step
    {
        public Step(Instruction instruction)
        {
            RegisterEffects effects = Arch.X64.InstructionSet().EffectsOf(instruction);
            (Reads, Writes) = (Arch.X64.InstructionSet().IsZeroing(instruction) ? default : effects.Reads, effects.Writes);
            bool isWholeMove = instruction.Mnemonic.TrimStart('v')
                is "mov" or "movaps" or "movapd" or "movups" or "movupd" or "movdqa" or "movdqu";
            if (isWholeMove && instruction.Operands is [RegisterOperand, RegisterOperand { Register: { Bits: >= 32 } source }])
                Source = RegisterSet.Of(source);
        }

        public RegisterSet Reads { get; }

        public RegisterSet Writes { get; }

        /// <summary>Empty unless it is a move that can be eliminated.</summary>
        public RegisterSet Source { get; }
    }
}
