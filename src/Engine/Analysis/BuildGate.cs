namespace DisasmDiff.Engine.Analysis;

internal enum FailOn
{
    /// <summary>Any method whose code differs, or that was added or removed.</summary>
    Change,
    Regression,

    /// <summary>A regression, or a change that may be one.</summary>
    Unclear,
}

/// <summary>Decides whether a diff fails a build.</summary>
internal sealed record BuildGate(FailOn FailOn)
{
    public ImmutableArray<MethodDiff> Failures(DiffResult result) =>
        [.. result.Methods.Where(Fails).OrderByDescending(method => (method.Verdict == Verdict.Regressed, method.Effect))];

    public bool Fails(MethodDiff method) => FailOn switch
    {
        FailOn.Change => method.Status != DiffStatus.Same,
        FailOn.Unclear => method.Verdict is Verdict.Regressed or Verdict.Unclear,
        _ => method.Verdict == Verdict.Regressed || IsSlowerInPart(method),
    };

    // Being faster for some arguments does not excuse being slower for others.
    private static bool IsSlowerInPart(MethodDiff method) => method is { Verdict: Verdict.Unclear, IsJudgedByRun: true };
}
