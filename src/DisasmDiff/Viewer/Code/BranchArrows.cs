using DisasmDiff.Engine.Analysis.Aligning;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Rendering;

namespace DisasmDiff.Viewer.Code;

/// <summary>
/// Arrows from branches to their labels, over one side's aligned rows. The shortest take the inner lanes, and when there are
/// too few, loops, which are drawn heavy, go before other jumps. A jump with no arrow still has its label.
/// </summary>
internal sealed class BranchArrows
{
    private static readonly Pen Heavy = new("┏", "┗", "┣", "┃", "━");
    private static readonly Pen Light = new("╭", "╰", "├", "│", "─");

    // Outermost first. Each holds, for every row, the arrow that passes there.
    private readonly Arrow?[][] lanes;

    public BranchArrows(CodeSide side, int mostLanes)
    {
        var arrows = side.Lines.Index()
            .Where(row => row.Item?.First.Flow is FlowKind.Jump or FlowKind.ConditionalJump)
            .Select(row => (Source: row.Index, Target: side.TargetOf(row.Index) ?? -1))
            .Where(branch => branch.Target >= 0)
            .GroupBy(
                branch => (branch.Target, IsLoop: ClosesLoop(side.Lines, branch.Source, branch.Target)), branch => branch.Source)
            .Select(group => new Arrow(group.Key.Target, [.. group], group.Key.IsLoop))
            .OrderBy(arrow => arrow.Bottom - arrow.Top)
            .ToArray();
        var placed = Place(arrows, mostLanes, side.Lines.Length);
        var loops = arrows.Where(arrow => arrow.IsLoop).ToArray();
        if (!loops.All(loop => placed.Any(lane => lane[loop.Top] == loop)))
        {
            var outer = Place(loops, mostLanes, side.Lines.Length);
            placed = [.. Place(arrows.Where(arrow => !arrow.IsLoop), mostLanes - outer.Count, side.Lines.Length), .. outer];
        }

        lanes = [.. Enumerable.Reverse(placed)];
    }

    public int Width => lanes.Length == 0 ? 0 : lanes.Length + 1;

    /// <summary>The arrows beside a row. Those that start or end at <paramref name="cursor"/> stand out.</summary>
    public TextLine Beside(int row, int cursor)
    {
        var line = new TextLine();
        Arrow? joined = null;
        foreach (var arrow in lanes.Select(lane => lane[row]))
        {
            if (arrow is null)
            {
                line.Add(joined?.Pen.Across ?? " ", InkOf(joined, cursor));
                continue;
            }

            line.Add(arrow.StrokeAt(row), InkOf(arrow, cursor));
            joined ??= arrow.Touches(row) ? arrow : null;
        }

        var isTarget = lanes.Any(lane => lane[row]?.Target == row);
        return line.Add(lanes.Length == 0 ? "" : isTarget ? "▸" : joined?.Pen.Across ?? " ", InkOf(joined, cursor));
    }

    /// <summary>The arrows that pass between a row and the one above it.</summary>
    public TextLine Above(int row, int cursor) => lanes
        .Select(lane => lane.ElementAtOrDefault(row) is { } arrow && arrow.Top < row ? arrow : null)
        .Aggregate(new TextLine(), (line, arrow) => line.Add(arrow?.Pen.Along ?? " ", InkOf(arrow, cursor)))
        .PadTo(Width);

    private static Ink InkOf(Arrow? arrow, int cursor) =>
        arrow is null ? Ink.Plain : arrow.Touches(cursor) ? Ink.Notice : arrow.IsLoop ? Ink.Label : Ink.Frame;

    private static bool ClosesLoop(ImmutableArray<ListingLine?> lines, int source, int target) =>
        target <= source && lines[target]!.Block.Loop is { } loop && loop.Blocks.Contains(lines[source]!.Block.Index);

    private static List<Arrow?[]> Place(IEnumerable<Arrow> arrows, int mostLanes, int rows)
    {
        List<Arrow?[]> lanes = [];
        foreach (var arrow in arrows)
        {
            var length = arrow.Bottom - arrow.Top + 1;
            var lane = lanes.Find(each => Array.FindIndex(each, arrow.Top, length, other => other is not null) < 0);
            if (lane is null && lanes.Count < mostLanes)
                lanes.Add(lane = new Arrow?[rows]);
            lane?.AsSpan(arrow.Top, length).Fill(arrow);
        }

        return lanes;
    }

    /// <summary>Every branch to one label. <paramref name="Sources"/> are in row order.</summary>
    private sealed record Arrow(int Target, ImmutableArray<int> Sources, bool IsLoop)
    {
        public int Top => Math.Min(Target, Sources[0]);

        public int Bottom => Math.Max(Target, Sources[^1]);

        public bool Touches(int row) => row == Target || Sources.BinarySearch(row) >= 0;

        public Pen Pen => IsLoop ? Heavy : Light;

        public string StrokeAt(int row) =>
            row == Top ? Pen.Top : row == Bottom ? Pen.Bottom : Touches(row) ? Pen.Join : Pen.Along;
    }

    private sealed record Pen(string Top, string Bottom, string Join, string Along, string Across);
}
