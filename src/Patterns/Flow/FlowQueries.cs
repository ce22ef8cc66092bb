using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Flow;

/// <summary>What rules need to know about the code around an instruction.</summary>
internal static class FlowQueries
{
    // The search stops early, so that matching stays linear in the size of a method.
    private const int MaxInstructionsToRead = 256;

    /// <summary>For a conditional branch with one side that only throws, the call that throws there.</summary>
    public static Instruction? ThrowGuardedBy(this ControlFlow flow, int branch)
    {
        BasicBlock block = flow.BlockOf(branch);
        if (block.Successors is not [int first, int second])
            return null;

        // Where both sides throw, the check is the one whose failure is out of line.
        block = flow.Blocks[flow.Blocks[second].Kind == BlockKind.Throws ? second : first];
        if (block.Kind != BlockKind.Throws)
            return null;
        for (int steps = 0; steps < ThrowPaths.MaxBlocksToThrow && block.Successors is [int next]; steps++)
            block = flow.Blocks[next];

        Instruction last = flow.Instructions[block.End - 1];
        return last.Flow == FlowKind.Trap && block.End - block.Start > 1 ? flow.Instructions[block.End - 2] : last;
    }

    /// <summary>True when the only way to an instruction is from the one before it.</summary>
    public static bool OnlyFollowsPrevious(this ControlFlow flow, int instruction)
    {
        BasicBlock block = flow.BlockOf(instruction);
        return instruction > block.Start || (block.Predecessors is [int only] && only == block.Index - 1);
    }

    /// <summary>
    /// True when an instruction after this one names the register as a source before any overwrites it. Which registers
    /// a call takes is not known, so calls don't count.
    /// </summary>
    public static bool IsReadAfter(this ControlFlow flow, int instruction, Register register)
    {
        var pending = new Stack<int>();
        HashSet<int> seen = [];
        PushNext(instruction);
        while (pending.TryPop(out int index))
        {
            if (!seen.Add(index))
                continue;
            if (seen.Count > MaxInstructionsToRead)
                return false;

            Instruction current = flow.Instructions[index];
            RegisterEffects effects = flow.EffectsOf(index);
            bool reads = current.Flow == FlowKind.Return
                ? register.Number == 0
                : !current.IsCall() && effects.Reads.Contains(register);
            if (reads)
                return true;
            if (!effects.Writes.Contains(register))
                PushNext(index);
        }

        return false;

        void PushNext(int index)
        {
            BasicBlock block = flow.BlockOf(index);
            foreach (int next in index + 1 < block.End ? [index + 1] : block.Successors.Select(to => flow.Blocks[to].Start))
                pending.Push(next);
        }
    }
}
