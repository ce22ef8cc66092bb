using DisasmDiff.Patterns.Matching;

namespace DisasmDiff.Engine.Analysis;

/// <summary>
/// The methods that share a verdict, and whether their IL differs, with the greatest change in speed or size first.
/// </summary>
internal sealed record VerdictGroup(Verdict Verdict, bool IlDiffers, ImmutableArray<MethodDiff> Methods)
{
    public long ByteChange => Methods.Sum(method => (long)method.ByteChange);
}

/// <summary>How many methods gained a rule, and how many lost it.</summary>
internal sealed record RuleTally(Rule Rule, int Gained, int Lost);

/// <summary>A library's diff in figures. Sizes count only the methods that both sides have.</summary>
internal sealed record DiffSummary(
    (long From, long To) Bytes,
    (long From, long To) Instructions,
    ImmutableArray<VerdictGroup> Groups,
    ImmutableArray<RuleTally> Rules,
    int Skipped)
{
    public static DiffSummary Of(TargetDiff diff)
    {
        var paired = diff.Methods.Where(method => method is { From: not null, To: not null }).ToArray();
        (long, long) Total(Metric metric) =>
            (paired.Sum(method => (long)metric.Of(method.Before!)), paired.Sum(method => (long)metric.Of(method.After!)));

        return new DiffSummary(
            Total(Metric.Bytes),
            Total(Metric.Instructions),
            [
                .. diff.Methods
                    .GroupBy(method => (Verdict: method.Verdict, method.IlDiffers))
                    .OrderBy(group => group.Key)
                    .Select(group => new VerdictGroup(group.Key.Verdict, group.Key.IlDiffers, Rank(group.Key.Verdict, group))),
            ],
            [.. Tally(paired)],
            diff.Skipped.DistinctBy(skipped => skipped.Method).Count());
    }

    public int Count(Verdict verdict) => Groups.Where(group => group.Verdict == verdict).Sum(group => group.Methods.Length);

    public IEnumerable<MethodDiff> Methods => Groups.SelectMany(group => group.Methods);

    /// <summary>How many of those with a verdict differ in what is inlined.</summary>
    public int ByInlining(Verdict verdict) => Methods.Count(method => method.Verdict == verdict && method.Change.Inlining.Exists);

    /// <summary>With no word on the IL, all those of the verdict.</summary>
    public ImmutableArray<MethodDiff> Ranked(Verdict verdict, bool? ilDiffers) =>
        Rank(verdict, Methods.Where(method => method.Verdict == verdict && ilDiffers != !method.IlDiffers));

    public VerdictGroup Group(Verdict verdict, bool ilDiffers) =>
        Groups.FirstOrDefault(group => group.Verdict == verdict && group.IlDiffers == ilDiffers) ?? new(verdict, ilDiffers, []);

    private static ImmutableArray<MethodDiff> Rank(Verdict verdict, IEnumerable<MethodDiff> methods) =>
    [
        .. methods.OrderByDescending(method => method.Effect)
            .ThenBy(method => verdict is Verdict.Improved or Verdict.Removed ? method.ByteChange : -method.ByteChange),
    ];

    private static IEnumerable<RuleTally> Tally(MethodDiff[] methods)
    {
        var gained = methods.SelectMany(method => method.Gained).CountBy(rule => rule).ToDictionary();
        var lost = methods.SelectMany(method => method.Lost).CountBy(rule => rule).ToDictionary();
        return gained.Keys.Union(lost.Keys)
            .Select(rule => new RuleTally(rule, gained.GetValueOrDefault(rule), lost.GetValueOrDefault(rule)))
            .OrderByDescending(tally => tally.Gained + tally.Lost)
            .ThenBy(tally => tally.Rule.Name, StringComparer.Ordinal);
    }
}
