namespace DisasmDiff.Patterns.Flow;

/// <summary>A loop while the nest is being worked out.</summary>
internal sealed class LoopNode(int header)
{
    public int Header => header;

    public LoopNode? Parent { get; set; }

    public List<LoopNode> Children { get; } = [];

    /// <summary>In code order, with those of inner loops.</summary>
    public List<int> Blocks { get; } = [];

    public int Depth { get; set; }
}

/// <summary>The natural loops of a method and how they nest.</summary>
internal sealed class LoopForest
{
    public LoopForest(BlockGraph graph, Dominators dominators, InstructionRole[] roles)
    {
        Innermost = new LoopNode?[graph.Count];

        // An inner loop's header comes later in the order, so inner loops are complete before an outer one meets them.
        for (int i = dominators.Order.Count - 1; i >= 0; i--)
        {
            int header = dominators.Order[i];
            List<int> latches = graph.Predecessors[header].FindAll(from =>
                dominators.Dominates(header, from) && roles[graph.End(from) - 1] != InstructionRole.Prolog);
            if (latches.Count > 0)
                Collect(graph, dominators, new LoopNode(header), new Stack<int>(latches));
        }

        Loops.Reverse();
        foreach (LoopNode loop in Loops)
            loop.Depth = (loop.Parent?.Depth ?? 0) + 1;
        for (int block = 0; block < graph.Count; block++)
        {
            for (LoopNode? loop = Innermost[block]; loop is not null; loop = loop.Parent)
                loop.Blocks.Add(block);
        }
    }

    /// <summary>An outer loop comes before its inner ones.</summary>
    public List<LoopNode> Loops { get; } = [];

    /// <summary>By block.</summary>
    public LoopNode?[] Innermost { get; }

    private void Collect(BlockGraph graph, Dominators dominators, LoopNode loop, Stack<int> pending)
    {
        Loops.Add(loop);
        Innermost[loop.Header] = loop;
        while (pending.TryPop(out int block))
        {
            if (!dominators.Dominates(loop.Header, block))
                continue;
            LoopNode? inner = Innermost[block];
            while (inner?.Parent is not null)
                inner = inner.Parent;
            if (inner == loop)
                continue;

            if (inner is null)
            {
                Innermost[block] = loop;
            }
            else
            {
                inner.Parent = loop;
                loop.Children.Add(inner);
            }

            graph.Predecessors[inner?.Header ?? block].ForEach(pending.Push);
        }
    }
}
