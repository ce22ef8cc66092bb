using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Syntax;

namespace DisasmDiff.Engine;

/// <summary>
/// A <c>//@ subject 7+: ASSEMBLY METHOD</c> line: the framework method that expectations are about on some versions.
/// </summary>
internal sealed record Subject(VersionRange Versions, string Assembly, string Method, SourcePosition Position)
{
    public const string DirectiveName = "subject";

    /// <summary>What its listings carry as their origin.</summary>
    public MethodOrigin Origin => new(DirectiveName, Position);

    public static Subject Parse(Directive directive) => directive.Scan(scanner =>
    {
        VersionRange versions = VersionRange.Read(scanner);
        scanner.Expect(":");
        int start = scanner.Position;
        return scanner.ReadRest().Split((char[]?)null, 2, StringSplitOptions.TrimEntries) is [var assembly, var method]
            ? new Subject(versions, assembly, method, directive.Position)
            : throw scanner.Expected("an assembly's name and then a method's", start);
    });
}

internal static class DirectiveScanning
{
    /// <summary>
    /// Reads a directive's argument. A syntax error becomes a <see cref="DisasmDiffException"/> that gives its place.
    /// </summary>
    public static T Scan<T>(this Directive directive, Func<Scanner, T> read)
    {
        SourcePosition position = directive.Position;
        var scanner = new Scanner(directive.Argument, position.Path, position.Line, position.Column);
        try
        {
            return directive.Argument.Length <= RuleLimits.LineCharacters
                ? read(scanner)
                : throw scanner.Error($"a directive may have at most {RuleLimits.LineCharacters} characters. Split it.");
        }
        catch (RuleException error)
        {
            throw new DisasmDiffException(error.Message, error);
        }
    }
}
