using DisasmDiff.Patterns.Matching;

namespace DisasmDiff.Engine.Analysis;

/// <summary>What a method's diff amounts to.</summary>
internal enum Verdict
{
    /// <summary>The hot path has a new cost, a hot loop is longer or costlier, or it grew past the user's threshold.</summary>
    Regressed,

    /// <summary>A hot cost is gone, a hot loop is shorter, it shrank, or it gained an improvement without growing.</summary>
    Improved,

    /// <summary>Larger, with no other sign of being slower.</summary>
    Grew,

    /// <summary>Larger only by padding or by the longer call sequence.</summary>
    Overhead,

    /// <summary>Other code, no better and no worse.</summary>
    Neutral,
    Same,
    Added,
    Removed,
}

/// <summary>
/// Gives verdicts. Growth is a regression only past <paramref name="MaxGrowth"/> bytes, and only when that is set.
/// </summary>
internal sealed record Judge(int? MaxGrowth = null)
{
    public Verdict VerdictOf(MethodDiff diff) => diff.Status switch
    {
        DiffStatus.Same => Verdict.Same,
        DiffStatus.Added => Verdict.Added,
        DiffStatus.Removed => Verdict.Removed,
        _ when !diff.Change.HotCostsGained.IsEmpty || diff.Change.Loop.To > diff.Change.Loop.From => Verdict.Regressed,
        _ when diff.ByteChange > MaxGrowth => Verdict.Regressed,
        _ when Improves(diff.Change) => Verdict.Improved,
        _ when diff.ByteChange <= 0 => Verdict.Neutral,
        _ => diff.Change.NetBytes > 0 ? Verdict.Grew : Verdict.Overhead,
    };

    private static bool Improves(CodeChange change) =>
        !change.HotCostsLost.IsEmpty
        || change.Loop.To < change.Loop.From
        || change.NetBytes < 0
        || (change.NetBytes == 0 && change.Gained.Any(rule => rule.Kind == RuleKind.Improvement));
}
