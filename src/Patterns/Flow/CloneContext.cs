using DisasmDiff.Patterns.Isa.Common;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Flow;

/// <summary>What the searches for cloned blocks and for cloned loops both ask of a method.</summary>
internal sealed class CloneContext(
    BlockGraph graph, Dominators dominators, LoopForest forest, BlockKind[] kinds, CallingConvention convention)
{
    private readonly Lazy<ValueFlow?> values = new(() => ValueFlow.Solve(graph, dominators, forest, convention));

    public BlockGraph Graph => graph;

    public Dominators Dominators => dominators;

    public LoopForest Forest => forest;

    /// <summary>Costly, so asked for only once code has the shape of a clone. Without them, nothing counts as one.</summary>
    public ValueFlow? Values => values.Value;

    public bool IsHot(int block) => kinds[block] == BlockKind.Hot;

    public bool IsLive(int block) => block >= 0 && kinds[block] != BlockKind.Throws;

    public void MarkSlow(int block) => kinds[block] = BlockKind.SlowClone;

    public List<int> Entrances(int block) => graph.Predecessors[block].FindAll(from => dominators.IsForwardEdge(from, block));

    public List<int> LiveSuccessors(int block) => graph.Successors[block].FindAll(IsLive);

    public bool EndsInRangeCheck(int block) => graph.Last(block).Flow == FlowKind.ConditionalJump
        && graph.Successors[block].Exists(to =>
            !IsLive(to) && ThrowPaths.EndOf(graph, to).Callee is { Name: "CORINFO_HELP_RNGCHKFAIL" });

    /// <summary>The types and methods that a block names, other than to call them.</summary>
    public IEnumerable<Symbol> GuessesIn(int block) => graph.Code(block).ToArray()
        .Where(instruction => instruction.Flow == FlowKind.Next)
        .SelectMany(instruction => instruction.Operands.OfType<SymbolOperand>())
        .Select(operand => operand.Symbol)
        .Where(symbol => symbol.Kind is SymbolKind.Type or SymbolKind.Method);

    /// <summary>The blocks that follow an entry and that only it leads to, as far as they pass a test.</summary>
    public IEnumerable<int> Region(int entry, Func<int, bool> admits)
    {
        HashSet<int> seen = [];
        var pending = new Stack<int>([entry]);
        while (pending.TryPop(out int block))
        {
            if (!IsHot(block) || !dominators.Dominates(entry, block) || !admits(block) || !seen.Add(block))
                continue;
            yield return block;
            graph.Successors[block].ForEach(pending.Push);
        }
    }

    /// <summary>From the first block whose test can lead to a slow copy, the way on which each such test holds.</summary>
    public IEnumerable<(int Block, bool IsGuard)> Approach(int slowEntry)
    {
        // It keeps the search linear.
        const int MaxApproach = 48;

        int block = dominators.Parent(slowEntry);
        for (int steps = 0; steps < MaxApproach && block != slowEntry && IsHot(block); steps++)
        {
            List<int> next = LiveSuccessors(block);
            yield return (block, next.RemoveAll(to => to == slowEntry || SkipDetour(to) == slowEntry) > 0);
            if (next is not [int onward] || !dominators.IsForwardEdge(block, onward))
                break;
            block = onward;
        }
    }

    /// <summary>True for a block that only moves or spills registers, on the way from one branch to its target.</summary>
    public bool IsDetour(int block) =>
        graph.Predecessors[block].Count == 1 && graph.Successors[block].Count == 1 && graph.Code(block).ToArray().All(step =>
            step.Flow == FlowKind.Jump || (Copy.IsMove(step.Mnemonic) && step.Operands.OfType<MemoryOperand>().All(IsInFrame)));

    private int SkipDetour(int block) => IsDetour(block) ? graph.Successors[block][0] : block;

    private bool IsInFrame(MemoryOperand memory) => convention.InstructionSet.FramePointers.Contains(memory.Base);
}
