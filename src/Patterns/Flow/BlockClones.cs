namespace DisasmDiff.Patterns.Flow;

/// <summary>
/// Finds the fallbacks of cloned blocks. From .NET 10, where straight code uses <c>a[i]</c>, <c>a[i + 1]</c> and so on, the JIT
/// tests the lowest and the highest index up front, and keeps the original with its checks for when that fails.
/// </summary>
internal sealed class BlockClones(CloneContext context)
{
    // The JIT clones for four checks or more, but may drop some of them later.
    private const int FewestChecks = 2;
    private const int MaxBlocks = 256;

    public void MarkFallbacks()
    {
        for (int entry = 0; entry < context.Graph.Count; entry++)
        {
            if (!context.IsHot(entry) || !context.EndsInRangeCheck(entry))
                continue;
            foreach (int block in FallbackAt(entry))
                context.MarkSlow(block);
        }
    }

    private ImmutableArray<int> FallbackAt(int entry)
    {
        // A test of each end, of which the lower may be needless.
        List<int> entrances = context.Entrances(entry);
        if (entrances.Count is not (1 or 2))
            return [];

        (int Block, bool IsGuard)[] approach = [.. context.Approach(entry).Take(entrances.Count + 1)];
        if (approach.Length <= entrances.Count || !approach[..^1].All(step => step.IsGuard))
            return [];

        if (Side(entry) is not [_, ..] slowBlocks || Side(approach[^1].Block) is not [_, ..] fastBlocks
            || slowBlocks.Count(context.EndsInRangeCheck) < fastBlocks.Count(context.EndsInRangeCheck) + FewestChecks
            || context.Values is not { } values)
        {
            return [];
        }

        var (slow, fast) = (new Copy(context, values, slowBlocks), new Copy(context, values, fastBlocks));
        var tests = new Guards(values, approach[..^1].Select(step => step.Block));
        bool isClone = slow.ChecksBeyond(fast).Any(check => tests.Compare(check.Index, check.Length, slack: 1))
            && tests.ConcernOnly(slow) && slow.DoesTheWorkOf(fast);
        return isClone ? [.. slow.Blocks, .. entrances.Where(context.IsDetour)] : [];
    }

    /// <summary>All that only one side of the test runs; null when that is more than a block could have become.</summary>
    private List<int>? Side(int entry)
    {
        List<int> blocks = [.. context.Region(entry, _ => true).Take(MaxBlocks)];
        bool hasLoop = blocks.Exists(block => context.Forest.Innermost[block]?.Header == block);
        return hasLoop || blocks.Count == MaxBlocks ? null : blocks;
    }
}
