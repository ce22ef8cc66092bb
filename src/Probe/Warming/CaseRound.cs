namespace DisasmDiff.Probe.Warming;

/// <summary>An assembly's tests or benchmarks. One that throws is called no more, and the others go on.</summary>
internal sealed class CaseRound(List<TestCase> cases) : Round
{
    private readonly int total = cases.Count;
    private string? firstFailure;
    private int failed;

    public override void Run()
    {
        _ = cases.RemoveAll(Fails);
        if (cases.Count == 0)
            throw new NothingToCallException($"has no test or benchmark that runs: {firstFailure}");
    }

    private bool Fails(TestCase each)
    {
        try
        {
            each.Run();
            return false;
        }
        catch (Exception error)
        {
            firstFailure ??= $"{each.Name} threw {Server.Describe(error).Split('\n')[0].TrimEnd()}";
            Remark = $"{++failed} of its {total} cases failed and were left out. {firstFailure}";
            return true;
        }
    }
}
