using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Flow;

internal static class ThrowPaths
{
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

    // The JIT puts a trap behind a call that it knows will not return.
    private static bool EndsInThrow(BlockGraph graph, int block) =>
        graph.Successors[block].Count == 0 && graph.Last(block) is { Flow: FlowKind.Trap } or { Callee.NeverReturns: true };
}
