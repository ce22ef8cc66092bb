namespace DisasmDiff.Engine;

/// <summary>Which of the listed methods to call, and how.</summary>
internal sealed record RunOptions
{
    public const string DirectiveName = "run";
    public const string StateMachineReason = "it is the body of an async method or an iterator, whose run has it as a callee.";
    public const string LambdaReason = "it is a lambda or a closure, which is counted as a callee of the method that calls it.";
    public const string NoBenchmarkReason = "it is in a benchmark class, and is no benchmark.";

    /// <summary>The reasons that say nothing against a method.</summary>
    public static ImmutableArray<string> NeverRunAlone { get; } = [StateMachineReason, LambdaReason, NoBenchmarkReason];

    /// <summary>C# argument lists for every method, in place of any others.</summary>
    public ImmutableArray<string> Arguments { get; init; } = [];

    public bool WithCycles { get; init; } = true;

    /// <summary>Given a method's name and origin.</summary>
    public Func<string, MethodOrigin?, bool> Wants { get; init; } = (_, _) => true;

    /// <summary>The directives of the input that this one is compared with, so that both get the same arguments.</summary>
    public ImmutableArray<Directive> Lent { get; init; } = [];

    /// <summary>True takes those even for a method that has its own.</summary>
    public bool PrefersLent { get; init; }

    /// <summary>A glob for the method whose arguments are given to all that have none.</summary>
    public string? Baseline { get; init; }
}
