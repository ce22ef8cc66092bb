namespace DisasmDiff.Engine.Analysis;

internal enum FailOn
{
    /// <summary>Any method whose code differs, or that was added or removed.</summary>
    Change,
    Regression,
}

/// <summary>Decides whether a diff fails a build.</summary>
internal sealed record BuildGate(FailOn FailOn)
{
    public ImmutableArray<MethodDiff> Failures(DiffResult result) =>
    [
        .. result.Methods.Where(method =>
            FailOn == FailOn.Change
                ? method.Status != DiffStatus.Same
                : method.Verdict == Verdict.Regressed || IsSlowerInPart(method)),
    ];

    // Being faster for some arguments does not excuse being slower for others.
    private static bool IsSlowerInPart(MethodDiff method) => method is { Verdict: Verdict.Unclear, IsJudgedByRun: true };
}
