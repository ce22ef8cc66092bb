using DisasmDiff.Patterns.Isa.Common;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Flow;

/// <summary>What a loop does, apart from counting and forming addresses, which the JIT optimises in a fast copy only.</summary>
internal sealed class LoopWork
{
    private static readonly HashSet<string> Bookkeeping = Words.Of("""
        nop mov movz movk movn add adds sub subs cmp cmn tst lsl sxtw uxtw ubfiz sbfiz movsxd cdqe lea inc dec test shl xor
        """);

    private readonly Dictionary<string, int> operations = [];
    private readonly HashSet<Symbol> guesses = [];
    private readonly int checks;
    private readonly int calls;
    private readonly int stores;

    public LoopWork(BlockGraph graph, LoopForest forest, LoopNode loop, BlockKind[] kinds, CallingConvention convention)
    {
        RegisterSet frame = convention.InstructionSet.FramePointers;
        bool loadsCompute = convention.InstructionSet.ArithmeticReadsMemory;
        foreach (int block in loop.Blocks.Where(block => kinds[block] != BlockKind.SlowClone))
        {
            // The rest of an outer loop may be the guards of an inner one, which only the fast copy has.
            bool isInnermost = forest.Innermost[block]!.Children.Count == 0;
            checks += graph.Successors[block].Count(to => kinds[to] == BlockKind.Throws);
            foreach (Instruction instruction in graph.Code(block))
            {
                calls += instruction.IsCall() ? 1 : 0;
                if (instruction.Flow != FlowKind.Next || !isInnermost)
                    continue;
                guesses.UnionWith(Guesses(instruction));
                RegisterEffects effects = convention.EffectsOf(instruction);
                if (effects.WritesMemory)
                    stores += effects.Reads.Overlaps(frame) ? 0 : 1;
                else if (!Bookkeeping.Contains(instruction.Mnemonic) && (loadsCompute || !effects.ReadsMemory))
                    operations[instruction.Mnemonic] = operations.GetValueOrDefault(instruction.Mnemonic) + 1;
            }
        }
    }

    public bool IsCheckedCopyOf(LoopWork fast) => checks > fast.checks && calls >= fast.calls && DoesTheWorkOf(fast);

    /// <summary>
    /// With a profile, the JIT also clones a loop to test a type or a delegate's method once. The slow copy repeats the
    /// guard's test, which tells it from the general case of a fast path that was written in C#.
    /// </summary>
    public bool IsVirtualCopyOf(LoopWork fast, IEnumerable<Instruction> guards) =>
        calls > fast.calls && guards.SelectMany(Guesses).Any(guesses.Contains) && DoesTheWorkOf(fast);

    private static IEnumerable<Symbol> Guesses(Instruction instruction) => instruction.Operands.OfType<SymbolOperand>()
        .Select(operand => operand.Symbol).Where(symbol => symbol.Kind is SymbolKind.Type or SymbolKind.Method);

    private bool DoesTheWorkOf(LoopWork fast) =>
        (stores > 0) == (fast.stores > 0) && fast.operations.Keys.All(operations.ContainsKey);
}
