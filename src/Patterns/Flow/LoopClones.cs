using DisasmDiff.Patterns.Isa.Common;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Flow;

/// <summary>
/// Finds the slow copies of cloned loops. The JIT tests up front that no index can be out of range, runs a copy without
/// checks if so, and otherwise runs the original. Nothing marks the two, so they are known by their shape: a chain of
/// guards chooses between two loops that do the same work, and the one that a failed guard leads to has more checks.
/// </summary>
internal sealed class LoopClones(
    BlockGraph graph, Dominators dominators, LoopForest forest, BlockKind[] kinds, CallingConvention convention)
{
    // The most blocks between a loop and its first guard. It keeps the search linear.
    private const int MaxApproach = 48;

    private static readonly HashSet<string> RangeTests =
        Words.Of("jl jle jg jge js jns jb jbe ja jae b.lt b.le b.gt b.ge b.mi b.pl b.lo b.ls b.hi b.hs tbz tbnz");

    // .NET 6 makes a 0 or a 1 of each test, and branches once on all of them.
    private static readonly HashSet<string> RangeTestValues = Words.Of("cset setl setle setg setge setb setbe seta setae shr");

    public void MarkSlowCopies()
    {
        // Inner loops come first: the fast copy of an outer loop may hold a slow copy, whose checks must not count.
        foreach (LoopNode slow in forest.Loops.OrderByDescending(loop => loop.Depth))
        {
            int entry = SlowEntry(slow);
            if (kinds[entry] == BlockKind.Hot && FindFastCopy(entry, slow) is ({ } fast, var guards)
                && IsClone(fast, slow, guards))
            {
                MarkFrom(entry);
            }
        }
    }

    private bool IsClone(LoopNode fastLoop, LoopNode slowLoop, List<int> guards)
    {
        var fast = new LoopWork(graph, forest, fastLoop, kinds, convention);
        var slow = new LoopWork(graph, forest, slowLoop, kinds, convention);
        Instruction[] tests = [.. guards.SelectMany(guard => graph.Code(guard).ToArray())];
        bool testsRange = tests.Any(test => RangeTests.Contains(test.Mnemonic) || RangeTestValues.Contains(test.Mnemonic));
        return (testsRange && slow.IsCheckedCopyOf(fast)) || slow.IsVirtualCopyOf(fast, tests);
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
