using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Flow;

/// <summary>Basic blocks and the edges that branches make between them. Exceptions and calls to handlers make none.</summary>
internal sealed class BlockGraph
{
    private readonly List<int> starts = [];

    public BlockGraph(ImmutableArray<Instruction> instructions)
    {
        Instructions = instructions;
        BlockOf = new int[instructions.Length];
        bool[] leaders = FindLeaders();
        for (int i = 0; i < instructions.Length; i++)
        {
            if (leaders[i])
                starts.Add(i);
            BlockOf[i] = starts.Count - 1;
        }

        Successors = new List<int>[Count];
        Predecessors = new List<int>[Count];
        for (int block = 0; block < Count; block++)
            (Successors[block], Predecessors[block]) = ([], []);
        for (int block = 0; block < Count; block++)
            Connect(block);
    }

    public ImmutableArray<Instruction> Instructions { get; }

    public int Count => starts.Count;

    public int[] BlockOf { get; }

    public List<int>[] Successors { get; }

    public List<int>[] Predecessors { get; }

    public int Start(int block) => starts[block];

    public int End(int block) => block + 1 < Count ? starts[block + 1] : Instructions.Length;

    public Instruction Last(int block) => Instructions[End(block) - 1];

    public ReadOnlySpan<Instruction> Code(int block) => Instructions.AsSpan()[Start(block)..End(block)];

    /// <summary>The block at a label, or -1 when no instruction starts there.</summary>
    public int BlockAt(LabelOperand? label) => IndexAt(label) is >= 0 and var index ? BlockOf[index] : -1;

    private int IndexAt(LabelOperand? label) =>
        label is null ? -1 : Instructions.AsSpan().BinarySearch(new AtOffset(label.Offset));

    private bool[] FindLeaders()
    {
        bool[] leaders = new bool[Instructions.Length + 1];
        leaders[0] = true;
        for (int i = 0; i < Instructions.Length; i++)
        {
            Instruction instruction = Instructions[i];
            Lead(instruction.LocalTarget());
            foreach (LabelOperand target in instruction.TableTargets)
                Lead(target);

            bool trapFollows = i + 1 < Instructions.Length && Instructions[i + 1].Flow == FlowKind.Trap;
            leaders[i + 1] |= instruction.Flow switch
            {
                FlowKind.Next => false,
                FlowKind.Call => instruction.Callee is { NeverReturns: true } && !trapFollows,
                _ => true,
            };
        }

        return leaders;

        void Lead(LabelOperand? label)
        {
            if (IndexAt(label) is >= 0 and var index)
                leaders[index] = true;
        }
    }

    private void Connect(int block)
    {
        Instruction last = Last(block);
        if (last.Flow is FlowKind.Next or FlowKind.ConditionalJump or FlowKind.Call && last.Callee is not { NeverReturns: true })
            AddEdge(block, block + 1);
        if (last.Flow is FlowKind.Jump or FlowKind.ConditionalJump)
            AddEdge(block, BlockAt(last.LocalTarget()));
        foreach (LabelOperand target in last.TableTargets)
            AddEdge(block, BlockAt(target));
    }

    private void AddEdge(int from, int to)
    {
        // A block's edges are added together, so a repeated one is the last that its target got.
        if (to < 0 || to >= Count || (Predecessors[to] is [.., int latest] && latest == from))
            return;
        Successors[from].Add(to);
        Predecessors[to].Add(from);
    }

    private readonly record struct AtOffset(int Offset) : IComparable<Instruction>
    {
        public int CompareTo(Instruction? other) => Offset.CompareTo(other!.Offset);
    }
}
