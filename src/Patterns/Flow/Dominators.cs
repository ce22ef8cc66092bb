namespace DisasmDiff.Patterns.Flow;

/// <summary>
/// The dominator tree of each root, by Cooper, Harvey and Kennedy's iteration. A block belongs to the first root that
/// reaches it, so a catch that resumes inside a loop doesn't give that loop a second entry.
/// </summary>
internal sealed class Dominators
{
    private readonly int[] rootOf;
    private readonly int[] rank;
    private readonly int[] parent;
    private readonly int[] treeStart;
    private readonly int[] treeSize;

    public Dominators(BlockGraph graph, List<int> roots)
    {
        int[] Unset() => [.. Enumerable.Repeat(-1, graph.Count)];
        (rootOf, rank, parent, treeStart, treeSize) = (Unset(), Unset(), Unset(), Unset(), new int[graph.Count]);
        foreach (int root in roots)
            Search(graph, root);
        Order.Reverse();
        for (int i = 0; i < Order.Count; i++)
            rank[Order[i]] = i;

        // Deepest first, or a throw block that every check shares would walk the whole tree once for each of them.
        int[][] predecessors = [.. Order.Select(block =>
            graph.Predecessors[block].Where(from => rootOf[from] == rootOf[block]).OrderByDescending(from => rank[from])
                .ToArray())];
        while (Refine(predecessors))
        {
        }

        NumberTree();
    }

    /// <summary>The reachable blocks in reverse postorder.</summary>
    public List<int> Order { get; } = [];

    /// <summary>The immediate dominator; a root's is itself.</summary>
    public int Parent(int block) => parent[block];

    /// <summary>The other blocks that dominate it, the nearest first.</summary>
    public IEnumerable<int> Above(int block)
    {
        while (parent[block] != block)
            yield return block = parent[block];
    }

    public bool Dominates(int above, int below) =>
        treeStart[below] >= treeStart[above] && treeStart[below] < treeStart[above] + treeSize[above];

    public bool IsForwardEdge(int from, int to) => rootOf[from] == rootOf[to] && rank[from] < rank[to];

    public bool IsBackwardEdge(int from, int to) => rootOf[from] == rootOf[to] && rank[from] >= rank[to];

    private void Search(BlockGraph graph, int root)
    {
        rootOf[root] = parent[root] = root;
        var path = new Stack<(int Block, int Edge)>([(root, 0)]);
        while (path.TryPop(out (int Block, int Edge) top))
        {
            if (top.Edge == graph.Successors[top.Block].Count)
            {
                Order.Add(top.Block);
                continue;
            }

            path.Push((top.Block, top.Edge + 1));
            int next = graph.Successors[top.Block][top.Edge];
            if (rootOf[next] >= 0)
                continue;
            rootOf[next] = root;
            path.Push((next, 0));
        }
    }

    private bool Refine(int[][] predecessors)
    {
        bool changed = false;
        foreach (int block in Order)
        {
            if (rootOf[block] == block)
                continue;
            int common = -1;
            foreach (int from in predecessors[rank[block]])
            {
                if (parent[from] >= 0)
                    common = common < 0 ? from : Meet(common, from);
            }

            changed |= parent[block] != common;
            parent[block] = common;
        }

        return changed;
    }

    private int Meet(int left, int right)
    {
        while (left != right)
        {
            if (rank[left] > rank[right])
                left = parent[left];
            else
                right = parent[right];
        }

        return left;
    }

    /// <summary>Gives each subtree a run of consecutive numbers, so that dominance is a range test.</summary>
    private void NumberTree()
    {
        for (int i = Order.Count - 1; i >= 0; i--)
        {
            int block = Order[i];
            treeSize[block]++;
            if (parent[block] != block)
                treeSize[parent[block]] += treeSize[block];
        }

        int[] nextFree = new int[parent.Length];
        int nextRoot = 0;
        foreach (int block in Order)
        {
            ref int free = ref parent[block] == block ? ref nextRoot : ref nextFree[parent[block]];
            treeStart[block] = free;
            free += treeSize[block];
            nextFree[block] = treeStart[block] + 1;
        }
    }
}
