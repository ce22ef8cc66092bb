using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using static Microsoft.CodeAnalysis.CSharp.SyntaxFactory;

namespace DisasmDiff.Engine.Compiling;

/// <summary>
/// Makes C# of members that were pasted without their class. Each token that is added has no text, so every line and
/// column stays where the user sees it.
/// </summary>
internal static class BareMembers
{
    public static bool IsBare(MemberDeclarationSyntax member) =>
        member is BaseMethodDeclarationSyntax or BaseFieldDeclarationSyntax or BasePropertyDeclarationSyntax
            or ExtensionBlockDeclarationSyntax;

    /// <summary>The methods that lack <c>static</c> and whose declarations and callers allow it.</summary>
    public static HashSet<MemberDeclarationSyntax> StaticCandidates(IReadOnlyList<CompilationUnitSyntax> roots)
    {
        var bare = roots.SelectMany(root => root.Members).Where(IsBare).ToList();
        var calledOnThis = bare.SelectMany(member => member.DescendantNodes().OfType<MemberAccessExpressionSyntax>())
            .Where(access => access.Expression is ThisExpressionSyntax)
            .Select(access => access.Name.Identifier.ValueText)
            .ToHashSet();
        return
        [
            .. bare.OfType<MethodDeclarationSyntax>().Where(method => !calledOnThis.Contains(method.Identifier.ValueText)
                && !Has(method, SyntaxKind.StaticKeyword, SyntaxKind.VirtualKeyword, SyntaxKind.OverrideKeyword)),
        ];
    }

    public static CompilationUnitSyntax Wrap(
        CompilationUnitSyntax root, IReadOnlySet<MemberDeclarationSyntax> madeStatic, bool allStatic)
    {
        var members = new List<MemberDeclarationSyntax>();
        var run = new List<MemberDeclarationSyntax>();
        foreach (var member in root.Members)
        {
            if (IsBare(member))
            {
                run.Add(Opened(madeStatic.Contains(member) ? With(member, SyntaxKind.StaticKeyword) : member));
            }
            else
            {
                EndRun();
                members.Add(member is BaseTypeDeclarationSyntax or DelegateDeclarationSyntax ? Opened(member) : member);
            }
        }

        EndRun();
        return root.WithMembers([.. members]);

        void EndRun()
        {
            if (run.Count > 0)
                members.Add(Class(run, allStatic));
            run.Clear();
        }
    }

    /// <summary>A static class can hold extension methods, and has no constructor to list.</summary>
    public static bool NeedsInstance(MemberDeclarationSyntax member) =>
        IsBare(member)
        && member is not ExtensionBlockDeclarationSyntax
        && !Has(member, SyntaxKind.StaticKeyword, SyntaxKind.ConstKeyword);

    private static ClassDeclarationSyntax Class(List<MemberDeclarationSyntax> members, bool isStatic) => ClassDeclaration(
        attributeLists: default,
        isStatic ? [Unseen(SyntaxKind.StaticKeyword), Unseen(SyntaxKind.PartialKeyword)] : [Unseen(SyntaxKind.PartialKeyword)],
        Unseen(SyntaxKind.ClassKeyword),
        Identifier(default, SyntaxKind.IdentifierToken, "", BuiltInput.BareMethodsClass, default),
        typeParameterList: null,
        parameterList: null,
        baseList: null,
        constraintClauses: default,
        Unseen(SyntaxKind.OpenBraceToken),
        [.. members],
        Unseen(SyntaxKind.CloseBraceToken),
        semicolonToken: default);

    // In their class the members and nested types could all see each other, and it may have been unsafe.
    private static MemberDeclarationSyntax Opened(MemberDeclarationSyntax member)
    {
        if (member is ExtensionBlockDeclarationSyntax)
            return member;

        var isOpen = Has(member, SyntaxKind.PublicKeyword, SyntaxKind.InternalKeyword, SyntaxKind.FileKeyword);
        var closed = member.Modifiers.Where(token => token.Kind() is SyntaxKind.PrivateKeyword or SyntaxKind.ProtectedKeyword)
            .ToList();
        if (!isOpen && closed is [var only] && !Has(member, SyntaxKind.OverrideKeyword))
        {
            var opened = Token(
                only.LeadingTrivia, SyntaxKind.InternalKeyword, only.Text, only.Text, only.TrailingTrivia);
            member = member.ReplaceToken(only, opened);
        }
        else if (!isOpen && closed is [] && IsBare(member))
        {
            member = With(member, SyntaxKind.InternalKeyword);
        }

        // Nothing can be awaited in an unsafe context.
        var mayBeUnsafe = member is not EnumDeclarationSyntax
            && !Has(member, SyntaxKind.UnsafeKeyword, SyntaxKind.ConstKeyword, SyntaxKind.PartialKeyword)
            && !member.DescendantTokens().Any(token => token.IsKind(SyntaxKind.AwaitKeyword));
        return mayBeUnsafe ? With(member, SyntaxKind.UnsafeKeyword) : member;
    }

    private static bool Has(MemberDeclarationSyntax member, params SyntaxKind[] kinds) =>
        kinds.Any(kind => member.Modifiers.Any(kind));

    private static MemberDeclarationSyntax With(MemberDeclarationSyntax member, SyntaxKind modifier)
    {
        // The member must still start at its first character, after the comments above it.
        var next = member.GetFirstToken(includeZeroWidth: true);
        var moved = member.AttributeLists.Count == 0 ? next.LeadingTrivia : default;
        var rest = member.AttributeLists.Count == 0 ? member.ReplaceToken(next, next.WithLeadingTrivia()) : member;
        return rest.WithModifiers(rest.Modifiers.Insert(0, Unseen(modifier).WithLeadingTrivia(moved)));
    }

    private static SyntaxToken Unseen(SyntaxKind kind) =>
        Token(default, kind, "", SyntaxFacts.GetText(kind), default);
}
