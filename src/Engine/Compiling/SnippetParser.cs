using System.Text;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Text;

namespace DisasmDiff.Engine.Compiling;

/// <summary>Parses a whole file, top-level statements or bare members, whichever the text is.</summary>
internal static class SnippetParser
{
    public const int MaxBracketDepth = 200;
    public const int MaxSyntaxDepth = 2000;

    // Each level of strings inside an interpolated string doubles the time that Roslyn takes.
    public const int MaxStringDepth = 8;

    // The feature lets a file have the #! and #: lines of 'dotnet run file.cs'.
    public static CSharpParseOptions OptionsFor(IEnumerable<string> symbols) =>
        new CSharpParseOptions(LanguageVersion.Latest, DocumentationMode.None, preprocessorSymbols: symbols)
            .WithFeatures([new("FileBasedProgram", "true")]);

    public static CompilationUnitSyntax Parse(SourceFile file, CSharpParseOptions options)
    {
        RequireShallowBraces(file);
        RequireShallowBrackets(file, options);

        // Only as a script does a file's top level hold methods and fields; otherwise they are locals of Main.
        var script = Parse(file, options, SourceCodeKind.Script);
        var root = script.Members.Any(BareMembers.IsBare) && !script.Members.Any(IsStatement)
            ? script
            : Parse(file, options, SourceCodeKind.Regular);
        RequireShallowSyntax(file, root);
        return root;
    }

    public static SourcePosition PositionOf(SourceFile file, SyntaxTree tree, int offset)
    {
        var position = tree.GetLineSpan(new TextSpan(offset, 0)).StartLinePosition;
        return file.At(position.Line + 1, position.Character + 1);
    }

    private static CompilationUnitSyntax Parse(SourceFile file, CSharpParseOptions options, SourceCodeKind kind) =>
        CSharpSyntaxTree.ParseText(SourceText.From(file.Text, Encoding.UTF8), options.WithKind(kind), file.Document)
            .GetCompilationUnitRoot();

    // What the parser makes of a typing error is no sign of a program.
    private static bool IsStatement(MemberDeclarationSyntax member) => member switch
    {
        GlobalStatementSyntax global => global is { Statement: not EmptyStatementSyntax, ContainsDiagnostics: false },
        FieldDeclarationSyntax field => field is { Modifiers.Count: 0, Declaration.Type.IsVar: true },
        _ => false,
    };

    // The lexer recurses into an interpolated string, before there are any tokens to count.
    private static void RequireShallowBraces(SourceFile file)
    {
        for (int offset = 0, depth = 0; offset < file.Text.Length; offset++)
        {
            depth = Math.Max(0, depth + file.Text[offset] switch { '{' => 1, '}' => -1, _ => 0 });
            if (depth > MaxSyntaxDepth)
                throw TooDeep(file, offset, $"braces are nested more than {MaxSyntaxDepth} deep");
        }
    }

    // The parser takes quadratic time on nested brackets, so they are counted first.
    private static void RequireShallowBrackets(SourceFile file, CSharpParseOptions options)
    {
        var depth = 0;
        foreach (var token in SyntaxFactory.ParseTokens(file.Text, options: options))
        {
            if (token.Kind() is SyntaxKind.CloseParenToken or SyntaxKind.CloseBracketToken or SyntaxKind.CloseBraceToken)
                depth = Math.Max(depth - 1, 0);
            else if (token.Kind() is SyntaxKind.OpenParenToken or SyntaxKind.OpenBracketToken or SyntaxKind.OpenBraceToken)
                depth++;

            if (depth > MaxBracketDepth)
                throw TooDeep(file, token.SpanStart, $"brackets are nested more than {MaxBracketDepth} deep");
        }
    }

    private static void RequireShallowSyntax(SourceFile file, SyntaxNode root)
    {
        var pending = new Stack<(SyntaxNode Node, int Depth)>([(root, 0)]);
        while (pending.TryPop(out var next))
        {
            if (next.Depth > MaxSyntaxDepth)
                throw TooDeep(file, next.Node.SpanStart, $"the code is nested more than {MaxSyntaxDepth} levels deep");
            if (next.Node is InterpolatedStringExpressionSyntax
                && next.Node.Ancestors().OfType<InterpolatedStringExpressionSyntax>().Count() >= MaxStringDepth)
            {
                throw TooDeep(file, next.Node.SpanStart, $"interpolated strings are nested more than {MaxStringDepth} deep");
            }

            foreach (var child in next.Node.ChildNodes())
                pending.Push((child, next.Depth + 1));
        }
    }

    private static DisasmDiffException TooDeep(SourceFile file, int offset, string what)
    {
        var position = SourceText.From(file.Text).Lines.GetLinePosition(offset);
        return new($"{file.At(position.Line + 1, position.Character + 1)}: {what}, which is the limit. Split it into parts.");
    }
}
