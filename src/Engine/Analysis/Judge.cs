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

    /// <summary>The share by which a run's cost must change for that to count.</summary>
    public double Threshold { get; init; } = 0.05;

    /// <summary>Equal counts say little: a division is one instruction, as a multiplication is.</summary>
    public bool RestsOnRuns(MethodDiff diff) => diff.Runs.Any(pair => pair.HasCycles || pair.DirectionBeyond(Threshold) != 0);

    public Verdict VerdictOf(MethodDiff diff) => RestsOnRuns(diff) ? OfRuns(diff) : OfCode(diff);

    private Verdict OfRuns(MethodDiff diff)
    {
        int[] directions = [.. diff.Runs.Select(pair => pair.DirectionBeyond(Threshold))];
        return (directions.Contains(1), directions.Contains(-1)) switch
        {
            _ when diff.ByteChange > MaxGrowth => Verdict.Regressed,
            (true, true) => Verdict.Unclear,
            (true, false) => Verdict.Regressed,
            (false, true) => Verdict.Improved,
            _ => diff.Status == DiffStatus.Same ? Verdict.Same : Verdict.Neutral,
        };
    }

    private Verdict OfCode(MethodDiff diff) => diff.Status switch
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
