namespace DisasmDiff.Engine.Speed;

/// <summary>
/// The change in the likely path of a method or of a loop's turn, held against what else could be true of the data: that it
/// takes the shortest path, or that its branches cannot be predicted.
/// </summary>
internal sealed class OwnCode(Workload before, Workload after, Scales scales, (HotLoop Before, HotLoop After)? loop)
{
    // What a branch that depends on the data may cost, on average. In a loop it can be wrong on every second turn.
    private const double Misprediction = 2, MispredictionInLoop = 8;
    private const double LeastOnShortPath = 0.9, ShortPathFactor = 1.5;

    private readonly double shortBefore = before.Cheapest * scales.Before;
    private readonly double shortAfter = after.Cheapest * scales.After;
    private readonly double newChoices = after.Choices * scales.After - before.Choices * scales.Before;

    private string Subject => loop is null ? "it" : "a hot loop";

    private Direction Shortest => Math.Abs(shortAfter - shortBefore) >= LeastOnShortPath * scales.Before
        ? Thresholds.DirectionOf(shortBefore, shortAfter, isLoop: false)
        : Direction.Even;

    /// <summary>Gives a change of the likely path its reason, and takes its direction away where there is doubt.</summary>
    public SpeedChange Judge(SpeedChange likely)
    {
        likely = likely with { Reason = SpeedWords.Describe(before, after, likely, loop) };
        if (likely.Direction == Direction.Even)
            return WithShortcut(likely);
        if (DoubtAbout(likely) is { } doubt)
            return likely.InDoubt($"{likely.Reason}, but {doubt}");

        // New branches may lead only to rare cases, so then no more is claimed than what the shortest path loses.
        double sure = ByShortestPath(likely);
        string reason =
            $"{Subject} has new branches, and even its shortest path is about {SpeedWords.Ratio(sure / likely.Before)}";
        return likely.Direction == Direction.Slower && newChoices > 0 && sure < likely.After
            ? likely with { After = sure, Reason = reason }
            : likely;
    }

    private double ByShortestPath(SpeedChange likely) => likely.Before + shortAfter - shortBefore;

    // Around a loop, the short path is the one with nothing to do.
    private SpeedChange WithShortcut(SpeedChange even)
    {
        double ratio = shortAfter / shortBefore;
        return Shortest == Direction.Even || !after.Loops.IsEmpty || Math.Max(ratio, 1 / ratio) < ShortPathFactor
            ? even
            : even.InDoubt($"{Subject} changed only on a shortcut, which is about {SpeedWords.Ratio(ratio)}");
    }

    private string? DoubtAbout(SpeedChange likely)
    {
        bool isFaster = likely.Direction == Direction.Faster;
        if (Shortest == likely.Direction.Opposite())
            return $"a shortcut is {(isFaster ? "slower" : "faster")}";
        if (!isFaster && newChoices > 0
            && Thresholds.DirectionOf(likely.Before, ByShortestPath(likely), loop is not null) != Direction.Slower)
        {
            return "only by way of new branches, which may seldom be taken";
        }

        double risk = (isFaster ? newChoices : -newChoices) * (loop is null ? Misprediction : MispredictionInLoop);
        return risk > Math.Abs(likely.After - likely.Before)
            ? $"it has {(isFaster ? "more" : "fewer")} branches, so it depends on how well the data can be predicted"
            : null;
    }
}
