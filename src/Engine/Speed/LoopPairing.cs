namespace DisasmDiff.Engine.Speed;

/// <summary>Decides which loops of two sides are one, by what they do and where they stand.</summary>
internal sealed class LoopPairing
{
    private const double OrderWeight = 0.15, StrideWeight = 0.1;
    private const double LeastLikeness = 0.25, CopyLikeness = 0.7;

    public LoopPairing(ImmutableArray<LoopWork> before, ImmutableArray<LoopWork> after)
    {
        foreach (LoopRole role in (LoopRole[])[LoopRole.Main, LoopRole.Tail])
            Pair([.. before.Where(loop => loop.Shape.Role == role)], [.. after.Where(loop => loop.Shape.Role == role)]);

        // A tail is part of its wide loop, and so never new work.
        LoopWork[] Alone(ImmutableArray<LoopWork> side, Func<(LoopWork, LoopWork), LoopWork> own) =>
        [
            .. side.Where(loop => loop.Shape.Role == LoopRole.Main)
            .Where(loop => !Pairs.Exists(pair => ReferenceEquals(own(pair), loop))),
        ];
        (Removed, Added) = (Alone(before, pair => pair.Item1), Alone(after, pair => pair.Item2));
    }

    public List<(LoopWork Before, LoopWork After)> Pairs { get; } = [];

    public LoopWork[] Removed { get; }

    public LoopWork[] Added { get; }

    /// <summary>True for a loop that only repeats one that has a partner, as when the JIT has cloned it.</summary>
    public bool IsCopy(LoopWork loop) =>
        Pairs.Exists(pair => Math.Max(Likeness(pair.Before, loop), Likeness(pair.After, loop)) >= CopyLikeness);

    private static double Likeness(LoopWork one, LoopWork other) =>
        one.Turn.LikenessTo(other.Turn) / (one.Turn.Loops.IsEmpty == other.Turn.Loops.IsEmpty ? 1 : 2);

    private void Pair(LoopWork[] before, LoopWork[] after)
    {
        var candidates = before.Index().SelectMany(_ => after.Index(), (from, to) => (
            From: from.Index,
            To: to.Index,
            Score: Likeness(from.Item, to.Item)
                + (from.Item.Shape.Stride?.Bytes == to.Item.Shape.Stride?.Bytes ? StrideWeight : 0)
                - OrderWeight * Math.Abs((from.Index + 0.5) / before.Length - (to.Index + 0.5) / after.Length)));

        HashSet<int> takenBefore = [], takenAfter = [];
        foreach ((int from, int to, double score) in candidates.OrderByDescending(candidate => candidate.Score))
        {
            bool isPlausible = score >= LeastLikeness || before.Length == after.Length;
            if (isPlausible && !takenBefore.Contains(from) && takenAfter.Add(to))
            {
                takenBefore.Add(from);
                Pairs.Add((before[from], after[to]));
            }
        }
    }
}
