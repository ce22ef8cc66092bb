using DisasmDiff.Engine;
using DisasmDiff.Engine.Checking.Expectations;
using DisasmDiff.Patterns.Rules;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Checking.Expectations;

/// <summary>Directives above a method <c>F</c>, and listings of it from text.</summary>
internal static class Claims
{
    public static readonly ExpectationParser Parser = new(RuleSet.BuiltIn, RuntimeVersion.Pinned);

    public static readonly SourceMember F = new(["F"], At(20), At(30));

    public static SourcePosition At(int line) => new("a.cs", line, 12);

    public static Directive Expect(string text, int line = 1) => new("expect", text, At(line), F);

    public static Expectation Parse(string text) => Parser.Parse([Expect(text)]).Single();

    public static Listing Listing(Target target, string code, string name = "F") =>
        new(target, $"C.{name}(int, int)", AssemblyText.Parse(target.Arch, code)) { Origin = new MethodOrigin(name, At(21)) };

    public static ExpectationOutcome Evaluate(Expectation expectation, Func<Target, ImmutableArray<Listing>> list) =>
        expectation.Evaluate(
            expectation.Targets.ToDictionary(target => target, target => new TargetListings(target, list(target), [])));
}
