using DisasmDiff.Patterns.Matching;

namespace DisasmDiff.Engine.Analysis;

/// <summary>
/// Gives verdicts. Growth is a regression only past <paramref name="MaxGrowth"/> bytes, and only when that is set.
/// </summary>
internal sealed record Judge(int? MaxGrowth = null)
{
    /// <summary>For one method from version to version, where an optimisation that is lost is news in itself.</summary>
    public static Judge OfVersions { get; } = new() { MindsLostImprovements = true };

    /// <summary>Whether growth that comes with the loss of an improvement is a regression.</summary>
    private bool MindsLostImprovements { get; init; }

    public Verdict VerdictOf(MethodDiff diff) => diff.Status switch
    {
        DiffStatus.Same => Verdict.Same,
        DiffStatus.Added => Verdict.Added,
        DiffStatus.Removed => Verdict.Removed,
        _ when !diff.Change.HotCostsGained.IsEmpty || diff.Change.Loop.To > diff.Change.Loop.From => Verdict.Regressed,
        _ when diff.ByteChange > MaxGrowth => Verdict.Regressed,
        _ when MindsLostImprovements && GrowsByALoss(diff.Change) => Verdict.Regressed,
        _ when Improves(diff.Change) => Verdict.Improved,
        _ when diff.ByteChange <= 0 => Verdict.Neutral,
        _ => diff.Change.NetBytes > 0 ? Verdict.Grew : Verdict.Overhead,
    };

    private static bool GrowsByALoss(CodeChange change) =>
        change.NetBytes > 0 && change.Lost.Any(rule => rule.Kind == RuleKind.Improvement);

    private static bool Improves(CodeChange change) =>
        !change.HotCostsLost.IsEmpty
        || change.Loop.To < change.Loop.From
        || change.NetBytes < 0
        || (change.NetBytes == 0 && change.Gained.Any(rule => rule.Kind == RuleKind.Improvement));
}
