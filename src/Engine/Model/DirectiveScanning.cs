using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Syntax;

namespace DisasmDiff.Engine;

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
