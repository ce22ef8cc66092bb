using DisasmDiff.Patterns.Flow;

namespace DisasmDiff.Rendering;

/// <summary>A bracket beside each loop, outermost on the left, so that the number of bars is the depth.</summary>
internal sealed class LoopBars
{
    private readonly ControlFlow flow;
    private readonly Loop?[,] loops;

    public LoopBars(ControlFlow flow)
    {
        this.flow = flow;
        Width = flow.Loops.Select(loop => loop.Depth).DefaultIfEmpty().Max();
        loops = new Loop?[flow.Blocks.Length, Width];
        foreach (var loop in flow.Loops)
        {
            foreach (var block in loop.Blocks)
                loops[block, loop.Depth - 1] = loop;
        }
    }

    public int Width { get; }

    /// <summary>
    /// The bars beside the instructions from <paramref name="first"/> to <paramref name="last"/>, drawn as one line.
    /// </summary>
    public string Beside(int first, int last) => Draw(depth =>
        LoopAt(first, depth) is not { } loop ? ' '
        : !ReferenceEquals(LoopAt(first - 1, depth), loop) ? '╭'
        : !ReferenceEquals(LoopAt(last + 1, depth), loop) ? '╰'
        : '│');

    /// <summary>The bars that go on from an instruction to the next.</summary>
    public string Below(int index) =>
        Draw(depth => LoopAt(index, depth) is { } loop && ReferenceEquals(LoopAt(index + 1, depth), loop) ? '│' : ' ');

    private string Draw(Func<int, char> bar) => string.Create(Width, bar, static (bars, barAt) =>
    {
        for (int depth = 0; depth < bars.Length; depth++)
            bars[depth] = barAt(depth);
    });

    private Loop? LoopAt(int index, int depth) =>
        index >= 0 && index < flow.Instructions.Length ? loops[flow.BlockOf(index).Index, depth] : null;
}
