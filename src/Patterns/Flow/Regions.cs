using DisasmDiff.Patterns.Isa.Common;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Flow;

/// <summary>
/// Splits a method into its main body and its exception handlers. The JIT lays each handler out after the body as a
/// function of its own (a funclet), which no branch reaches.
/// </summary>
internal sealed class Regions
{
    private readonly BlockGraph graph;

    public Regions(BlockGraph graph, CallingConvention convention)
    {
        this.graph = graph;
        Kinds = new BlockKind[graph.Count];
        HandlerOf = new int[graph.Count];
        Array.Fill(Kinds, BlockKind.Unreachable);

        HashSet<int> resumePoints = [.. graph.Instructions
            .Where(instruction => instruction.Flow == FlowKind.Next && instruction.LocalTarget() is not null)
            .Select(instruction => graph.BlockAt(instruction.LocalTarget()))];
        HashSet<int> called = [];
        int furthest = -1;
        for (int block = 0; block < graph.Count; block++)
        {
            if (Kinds[block] == BlockKind.Unreachable)
            {
                bool resumes = block > 0 && resumePoints.Contains(block);
                bool enters = block == 0 || (!resumes && block > furthest && convention.OpensFrame(graph.Code(block)[0]));
                if (enters)
                    Entries.Add(block);
                if (enters || resumes)
                    furthest = Math.Max(furthest, Reach(block, block == 0 || called.Contains(block), called));
            }

            HandlerOf[block] = Entries.Count - 1;
        }
    }

    /// <summary>The first block of the method and of each handler.</summary>
    public List<int> Entries { get; } = [];

    /// <summary>The entries and the places where a catch resumes, in code order.</summary>
    public List<int> Roots { get; } = [];

    public int[] HandlerOf { get; }

    /// <summary>Hot, exceptional or unreachable.</summary>
    public BlockKind[] Kinds { get; }

    /// <summary>
    /// Marks what a root reaches, notes the <c>finally</c> handlers that hot code calls, and returns the last block.
    /// </summary>
    private int Reach(int root, bool hot, HashSet<int> called)
    {
        Roots.Add(root);
        int furthest = root;
        var pending = new Stack<int>([root]);
        while (pending.TryPop(out int block))
        {
            if (Kinds[block] != BlockKind.Unreachable)
                continue;
            Kinds[block] = hot ? BlockKind.Hot : BlockKind.Exceptional;
            furthest = Math.Max(furthest, block);
            graph.Successors[block].ForEach(pending.Push);
            foreach (Instruction instruction in graph.Code(block))
            {
                if (hot && instruction.Flow == FlowKind.Call && instruction.LocalTarget() is { } handler)
                    called.Add(graph.BlockAt(handler));
            }
        }

        return furthest;
    }
}
