namespace DisasmDiff.Engine.Tracing;

/// <summary>All of a short trace, and of a long one some evenly spaced stretches.</summary>
internal sealed class TraceSample
{
    private const int StretchLength = 256;
    private const int MostStretches = 24;

    private readonly List<List<Block>> kept = [[]];
    private long stretch;
    private long spacing = 1;
    private int length;
    private bool isCutShort;

    public IEnumerable<Block> Blocks => kept.SelectMany(blocks => blocks);

    public void Add(Block block)
    {
        // Where a page's end cuts a block short is luck, so no stretch ends there.
        if (length >= StretchLength && !isCutShort)
            StartStretch();

        isCutShort = block.Exit == BlockExit.None;
        length += block.Instructions.Length;
        if (stretch % spacing == 0)
            kept[^1].Add(block);
    }

    private void StartStretch()
    {
        length = 0;
        if (++stretch % spacing != 0)
            return;

        kept.Add([]);
        if (kept.Count <= MostStretches)
            return;

        // The one just begun has an even index, and so stays.
        spacing *= 2;
        for (int index = kept.Count - 2; index > 0; index -= 2)
            kept.RemoveAt(index);
    }
}
