namespace DisasmDiff.Engine.Analysis;

/// <summary>All that a diff found: a <see cref="TargetDiff"/> for each architecture.</summary>
internal sealed record DiffResult(ImmutableArray<TargetDiff> Targets)
{
    public Judge Judge { get; init; } = new();

    /// <summary>What tells the sides apart besides their targets: two inputs' names, or switches that only one has.</summary>
    public (string? From, string? To) SideNames { get; init; }

    public IEnumerable<MethodDiff> Methods => Targets.SelectMany(target => target.Methods);

    public IEnumerable<SkippedMethod> Skipped => Targets.SelectMany(target => target.Skipped);

    public DiffResult Where(Func<MethodDiff, bool> keep) =>
        this with { Targets = [.. Targets.Select(target => target with { Methods = [.. target.Methods.Where(keep)] })] };
}
