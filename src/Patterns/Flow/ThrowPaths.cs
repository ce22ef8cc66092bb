using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Flow;

internal static class ThrowPaths
{
    // The search stops early, so that matching stays linear in the size of a method.
    public const int MaxBlocksToThrow = 8;

    /// <summary>Marks the blocks that end in a throw, then those that lead nowhere else. An endless loop is not one.</summary>
    public static void Mark(BlockGraph graph, BlockKind[] kinds)
    {
        int[] liveExits = [.. graph.Successors.Select(successors => successors.Count)];
        var pending = new Stack<int>(Enumerable.Range(0, graph.Count).Where(block => EndsInThrow(graph, block)));
        while (pending.TryPop(out int block))
        {
            kinds[block] = BlockKind.Throws;
            foreach (int from in graph.Predecessors[block])
            {
                if (--liveExits[from] == 0 && kinds[from] != BlockKind.Unreachable)
                    pending.Push(from);
            }
        }
    }

    /// <summary>The call or trap that a block ends in, if it leads to one by the only way on.</summary>
    public static Instruction EndOf(BlockGraph graph, int block)
    {
        for (int steps = 0; steps < MaxBlocksToThrow && graph.Successors[block] is [int next]; steps++)
            block = next;
        return graph.Code(block) is [.., var call, { Flow: FlowKind.Trap }] ? call : graph.Last(block);
    }

    private static bool EndsInThrow(BlockGraph graph, int block)
    {
        if (graph.Successors[block].Count > 0)
            return false;
        if (graph.Last(block).Flow != FlowKind.Trap)
            return graph.Last(block).Callee is { OnlyThrows: true };

        // The JIT puts a trap behind any call that will not return, so it is the callee that tells. A helper there
        // is one that is sure to fail, such as the last resort of a cast.
        int before = graph.End(block) - 2;
        while (before >= 0 && graph.Instructions[before].Mnemonic == "nop")
            before--;
        return before < 0 || graph.Instructions[before]
            is { Flow: not FlowKind.Call } or { Callee: { OnlyThrows: true } or { Kind: SymbolKind.Helper } };
    }
}
