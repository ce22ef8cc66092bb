namespace DisasmDiff.Engine.Speed;

/// <summary>What each side's turn is multiplied by, so that both stand for the same work.</summary>
internal readonly record struct Scales(double Before, double After)
{
    private const double LeastLikeness = 0.5;

    public static Scales Equal { get; } = new(1, 1);

    /// <summary>Each way in which two loops' turns may correspond. None when nothing shows that they do.</summary>
    public static Scales[] Between(LoopWork before, LoopWork after, bool isSameIl)
    {
        if ((before.Shape.Stride, after.Shape.Stride) is not ({ } from, { } to))
        {
            bool hidesWidth = (before.Shape.Stride ?? after.Shape.Stride) is not null
                && (before.Shape.IsWide || after.Shape.IsWide);
            bool countsAlike = before.Shape.Pace.CounterStep is { } step && step == after.Shape.Pace.CounterStep;
            bool isAlike = before.Turn.Loops.IsEmpty == after.Turn.Loops.IsEmpty
                && before.Turn.LikenessTo(after.Turn) >= LeastLikeness;
            return !hidesWidth && (isSameIl || countsAlike || isAlike) ? [Equal] : [];
        }

        if (from.Bytes != to.Bytes && !(before.Turn.Loops.IsEmpty && after.Turn.Loops.IsEmpty))
            return [];

        // A longer stride may mean more elements in a turn, or only larger ones.
        double narrow = Math.Min(from.Bytes, to.Bytes);
        var perByte = new Scales(narrow / from.Bytes, narrow / to.Bytes);
        return from.Bytes == to.Bytes || (from.Bytes > to.Bytes ? before : after).Shape.IsWide ? [perByte] : [perByte, Equal];
    }
}
