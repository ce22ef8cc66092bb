namespace DisasmDiff.Engine.Checking.Expectations;

/// <summary>One clause on one target, or, with <paramref name="From"/>, on the change from that target to this one.</summary>
internal sealed record Assertion(Clause Clause, Target? From, Target To);

/// <summary>One <c>//@ expect</c> line, spelt out as a clause for each of its targets.</summary>
internal sealed record Expectation(Directive Directive, ImmutableArray<Assertion> Assertions)
{
    public const string DirectiveName = "expect";

    /// <summary>True when it is written with an arrow, between two versions or two CPUs.</summary>
    public bool IsChange { get; init; }

    /// <summary>The framework methods that it is about, when it stands above <c>subject</c> lines.</summary>
    public ImmutableArray<Subject> Subjects { get; init; } = [];

    /// <summary>The listed name of the method that it is about, when it doesn't stand in a source file.</summary>
    public string? Method { get; init; }

    /// <summary>The targets that must be listed to evaluate it.</summary>
    public IEnumerable<Target> Targets =>
        Assertions.SelectMany(assertion => (Target?[])[assertion.From, assertion.To]).OfType<Target>().Distinct();

    /// <summary>The same claim with the two sides of each change swapped. If it states a real change, this fails.</summary>
    public Expectation Swapped() => this with
    {
        Assertions = [.. Assertions.Select(each => each.From is null ? each : each with { From = each.To, To = each.From })],
    };

    /// <summary>The part of it that needs only some targets; null when there is none.</summary>
    public Expectation? Only(Func<Target, bool> wanted) =>
        Assertions.RemoveAll(each => !wanted(each.To) || (each.From is not null && !wanted(each.From))) is { IsEmpty: false } kept
            ? this with { Assertions = kept }
            : null;

    public bool IsAbout(string method, MethodOrigin? origin) =>
        Method is not null ? method == Method
        : origin is null ? false
        : Subjects.IsEmpty ? Directive.Member?.Declares(origin) == true
        : Subjects.Any(subject => subject.Position == origin.Position);
}
