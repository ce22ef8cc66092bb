using DisasmDiff.Patterns.Model;
using DisasmDiff.Patterns.Rules;

namespace DisasmDiff.Engine.Checking.Expectations;

/// <summary>Reads <c>//@ expect</c> lines.</summary>
/// <param name="rules">The rules that they may name.</param>
/// <param name="versions">The runtime that each major version means, oldest first.</param>
/// <param name="jitOsOf">The operating system of a target of the JIT that names none.</param>
internal sealed class ExpectationParser(
    RuleSet rules, ImmutableArray<RuntimeVersion> versions, Func<Arch, TargetOs>? jitOsOf = null)
{
    /// <summary>The heading of the first expectation that goes from one version to another. Its clauses are not read.</summary>
    public Heading? FirstVersionChange(IEnumerable<Directive> directives) => directives
        .Where(directive => directive.Name == Expectation.DirectiveName)
        .Select(directive => directive.Scan(scanner => Heading.Read(scanner, versions, jitOsOf)))
        .FirstOrDefault(heading => heading.ToVersion is not null);

    /// <summary>
    /// The expectations among an input's directives, which are in source order. One exception lists every fault.
    /// </summary>
    public ImmutableArray<Expectation> Parse(ImmutableArray<Directive> directives)
    {
        List<Expectation> expectations = [];
        List<string> errors = [];
        foreach ((int index, Directive directive) in directives.Index())
        {
            if (directive.Name != Expectation.DirectiveName)
                continue;
            try
            {
                expectations.Add(Attach(Parse(directive), Subject.Below(directives, index)));
            }
            catch (DisasmDiffException error)
            {
                errors.Add(error.Message);
            }
        }

        return errors.Count == 0 ? [.. expectations] : throw new DisasmDiffException(string.Join('\n', errors.Distinct()));
    }

    /// <summary>One expectation, whatever stands below it.</summary>
    public Expectation Parse(Directive directive) => directive.Scan(scanner =>
    {
        Heading heading = Heading.Read(scanner, versions, jitOsOf);
        List<Clause> clauses = new ClauseParser(scanner, heading, rules).ReadAll();
        ImmutableArray<Assertion> assertions = [.. clauses.SelectMany(heading.Spread)];
        return new Expectation(directive, assertions) { IsChange = heading.IsChange };
    });

    private static Expectation Attach(Expectation expectation, ImmutableArray<Subject> subjects)
    {
        SourcePosition position = expectation.Directive.Position;
        if (subjects.IsEmpty && expectation.Directive.Member is null or { Names.IsEmpty: true })
        {
            throw new DisasmDiffException(
                $"{position}: there is no method below this expectation. Put it just above one, or above 'subject' lines.");
        }

        foreach (int major in expectation.Targets.Select(target => target.Runtime.Major))
        {
            int covering = subjects.Count(subject => subject.Versions.Contains(major));
            if (!subjects.IsEmpty && covering != 1)
            {
                throw new DisasmDiffException(
                    $"{position}: {covering} of the 'subject' lines below are for .NET {major}. Exactly one must be.");
            }
        }

        return expectation with { Subjects = subjects };
    }
}
