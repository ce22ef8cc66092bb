using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Flow;

/// <summary>
/// Finds the slow copies of cloned loops. The JIT tests up front that no index can be out of range, runs a copy without
/// checks if so, and otherwise runs the original. Nothing marks the two, so they are known by their shape: a chain of
/// guards chooses between two loops that do the same work, and the one that a failed guard leads to has more checks.
/// </summary>
internal sealed class LoopClones(BlockGraph graph, Dominators dominators, LoopForest forest, BlockKind[] kinds, Arch arch)
{
    // The most blocks between a loop and its first guard. It keeps the search linear.
    private const int MaxApproach = 48;

    private static readonly HashSet<string> RangeTests =
        Words.Of("jl jle jg jge js jns jb jbe ja jae b.lt b.le b.gt b.ge b.mi b.pl b.lo b.ls b.hi b.hs tbz tbnz");

    public void MarkSlowCopies()
    {
        if (forest.Loops.Count < 2)
            return;

        Dictionary<LoopNode, LoopWork> work =
            forest.Loops.ToDictionary(loop => loop, loop => new LoopWork(graph, loop, kinds, arch));
        foreach (LoopNode slow in forest.Loops)
        {
            if (kinds[slow.Header] != BlockKind.Hot)
                continue;
            int entry = SlowEntry(slow);
            if (FindFastCopy(entry, slow) is ({ } fast, var guards) && IsClone(work[fast], work[slow], guards))
                MarkFrom(entry);
        }
    }

    private bool IsClone(LoopWork fast, LoopWork slow, List<int> guards) =>
        (guards.Exists(guard => RangeTests.Contains(graph.Last(guard).Mnemonic)) && slow.IsCheckedCopyOf(fast))
        || (guards.Exists(TestsType) && slow.IsVirtualCopyOf(fast));

    private bool TestsType(int guard)
    {
        foreach (Instruction instruction in graph.Code(guard))
        {
            if (instruction.Operands.Any(
                operand => operand is SymbolOperand { Symbol.Kind: SymbolKind.Type or SymbolKind.Method }))
            {
                return true;
            }
        }

        return false;
    }

    /// <summary>The block that failed guards jump to: the loop's header, or the top of the straight code before it.</summary>
    private int SlowEntry(LoopNode slow)
    {
        int entry = slow.Header;
        while (Entrances(entry) is [int only] && LiveSuccessors(only).Count == 1 && forest.Innermost[only] == slow.Parent)
            entry = only;
        return entry;
    }

    /// <summary>Follows the way on which every guard holds, up to the first loop.</summary>
    private (LoopNode? Fast, List<int> Guards) FindFastCopy(int entry, LoopNode slow)
    {
        List<int> guards = [];
        int block = dominators.Parent(entry);
        for (int steps = 0; steps < MaxApproach && block != entry; steps++)
        {
            if (forest.Innermost[block] is { } loop && loop != slow.Parent)
                return (loop.Parent == slow.Parent && guards.Count == Entrances(entry).Count ? loop : null, guards);

            List<int> next = LiveSuccessors(block);
            if (next.RemoveAll(successor => SkipJump(successor) == SkipJump(entry) || successor == entry) > 0)
                guards.Add(block);
            if (next is not [int onward] || !dominators.IsForwardEdge(block, onward))
                break;
            block = onward;
        }

        return (null, guards);
    }

    private int SkipJump(int block) =>
        graph.Code(block) is [{ Flow: FlowKind.Jump }] && graph.Successors[block] is [int to] ? to : block;

    private List<int> Entrances(int block) => graph.Predecessors[block].FindAll(from => dominators.IsForwardEdge(from, block));

    private List<int> LiveSuccessors(int block) => graph.Successors[block].FindAll(to => kinds[to] != BlockKind.Throws);

    private void MarkFrom(int entry)
    {
        var pending = new Stack<int>([entry]);
        while (pending.TryPop(out int block))
        {
            if (kinds[block] != BlockKind.Hot || !dominators.Dominates(entry, block))
                continue;
            kinds[block] = BlockKind.SlowClone;
            graph.Successors[block].ForEach(pending.Push);
        }
    }
}
