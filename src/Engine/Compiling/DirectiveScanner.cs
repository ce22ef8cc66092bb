using DisasmDiff.Engine.Storage;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace DisasmDiff.Engine.Compiling;

/// <summary>Finds the <c>//@</c> comments of a file, outside strings and the regions that <c>#if</c> leaves out.</summary>
internal static class DirectiveScanner
{
    public static ImmutableArray<Directive> Scan(SourceFile file, IEnumerable<string> symbols)
    {
        var root = SnippetParser.Parse(file, SnippetParser.OptionsFor(symbols));
        return
        [
            .. root.DescendantTrivia()
                .Where(trivia => trivia.IsKind(SyntaxKind.SingleLineCommentTrivia))
                .Select(comment => Read(file, comment))
                .OfType<Directive>(),
        ];
    }

    private static Directive? Read(SourceFile file, SyntaxTrivia comment)
    {
        var text = TextFile.WithPlainSpaces(comment.ToString()).TrimEnd();
        if (text.AsSpan(2).TrimStart() is not ['@', .. var afterSign])
            return null;

        var words = afterSign.TrimStart();
        var name = words[..(words.IndexOfAny(' ', '\t') is >= 0 and var end ? end : words.Length)].ToString().ToLowerInvariant();
        var argument = words[name.Length..].TrimStart().ToString();
        if (!Directive.KnownNames.Contains(name))
        {
            // With a space before the sign, it may be an ordinary comment, such as '// @ada: why?'.
            return text[2] != '@' ? null : throw new DisasmDiffException(
                $"{At(text.Length - words.Length)}: unknown directive '{name}'. " +
                $"The directives are {string.Join(", ", Directive.KnownNames)}.");
        }

        if (comment.SpanStart > comment.Token.SpanStart)
            throw new DisasmDiffException($"{At(0)}: a directive applies to the method below it. Put it on a line of its own.");
        return new(name, argument, At(text.Length - argument.Length), MemberBelow(file, comment));

        SourcePosition At(int offset) => SnippetParser.PositionOf(file, comment.SyntaxTree!, comment.SpanStart + offset);
    }

    private static SourceMember? MemberBelow(SourceFile file, SyntaxTrivia comment)
    {
        var token = comment.Token;
        if (token.Parent!.AncestorsAndSelf().FirstOrDefault(node => MemberNames.Of(node) is not null) is not { } declaration)
            return null;

        var followsAttribute = token.GetPreviousToken().Parent is AttributeListSyntax list && list.Parent == declaration;
        if ((declaration.GetFirstToken() != token && !followsAttribute) || IsMeantForOmittedCode(comment))
            return null;

        return new(
            MemberNames.Of(declaration)!.Value,
            SnippetParser.PositionOf(file, declaration.SyntaxTree, declaration.SpanStart),
            SnippetParser.PositionOf(file, declaration.SyntaxTree, declaration.Span.End));
    }

    // Above an #if that leaves out its method on this version, a directive must not slide down to the next method.
    private static bool IsMeantForOmittedCode(SyntaxTrivia comment)
    {
        var between = comment.Token.LeadingTrivia.Where(trivia => trivia.SpanStart > comment.SpanStart).ToList();
        var lastEnd = between.FindLastIndex(trivia => trivia.IsKind(SyntaxKind.EndIfDirectiveTrivia));
        return between.Take(lastEnd).Any(trivia => trivia.IsKind(SyntaxKind.DisabledTextTrivia)
            && SyntaxFactory.ParseTokens(trivia.ToString())
                .Any(token => token.Kind() is SyntaxKind.SemicolonToken or SyntaxKind.CloseBraceToken));
    }
}
