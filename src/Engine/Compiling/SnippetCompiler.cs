using System.Globalization;
using System.Reflection;
using System.Text;
using DisasmDiff.Engine.Runtimes;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Emit;

namespace DisasmDiff.Engine.Compiling;

/// <summary>What to compile, and against what.</summary>
internal sealed record CompileRequest(
    ImmutableArray<SourceFile> Files, int Major, ReferencePack Pack, ImmutableArray<string> Libraries);

/// <summary>An assembly with an embedded PDB, or the errors.</summary>
internal sealed record CompileResult(byte[]? Image, ImmutableArray<CompileError> Errors);

/// <summary>Compiles a snippet with Roslyn, to bytes that depend only on the text, the file names and the references.</summary>
internal sealed class SnippetCompiler
{
    public const string AssemblyName = "Snippet";

    // A static method uses an instance member, 'this' or 'base'.
    private static readonly string[] NeedsInstanceErrors = ["CS0120", "CS0026", "CS1511"];

    private readonly CompileRequest request;
    private readonly CSharpParseOptions parseOptions;
    private readonly List<CompilationUnitSyntax> roots;
    private readonly List<MetadataReference> references;
    private readonly HashSet<MemberDeclarationSyntax> madeStatic;
    private readonly SortedDictionary<string, string> aliases = new(StringComparer.Ordinal);

    private SnippetCompiler(CompileRequest request)
    {
        this.request = request;
        parseOptions = SnippetParser.OptionsFor(PreprocessorSymbols.For(request.Major));
        roots = [.. request.Files.Select(file => SnippetParser.Parse(file, parseOptions))];
        references = [.. MetadataReferences.For(request.Pack, request.Libraries)];
        madeStatic = BareMembers.StaticCandidates(roots);
    }

    public static string Description =>
        "Roslyn " + typeof(CSharpCompilation).Assembly.GetCustomAttribute<AssemblyInformationalVersionAttribute>()!
            .InformationalVersion.Split('+', '-')[0];

    public static Task<CompileResult> CompileAsync(CompileRequest request, CancellationToken cancellation) =>
        DeepStack.RunAsync(() => new SnippetCompiler(request).Compile(cancellation));

    private static bool IsError(Diagnostic diagnostic) => diagnostic.Severity == DiagnosticSeverity.Error;

    // The first attempt guesses that bare methods are static and that the implied usings do no harm. Errors correct it.
    private CompileResult Compile(CancellationToken cancellation)
    {
        // After a syntax error the others are mostly noise.
        var syntaxErrors = roots.SelectMany(root => root.GetDiagnostics()).Where(IsError).ToList();
        if (syntaxErrors.Count > 0)
            return Failed(syntaxErrors);

        while (true)
        {
            var compilation = CreateCompilation(cancellation);
            using var image = new MemoryStream();
            var options = new EmitOptions(debugInformationFormat: DebugInformationFormat.Embedded);
            var result = compilation.Emit(image, options: options, cancellationToken: cancellation);
            if (result.Success)
                return new(image.ToArray(), []);

            var errors = result.Diagnostics.Where(IsError).ToList();
            var corrected = false;
            foreach (var error in errors)
                corrected |= KeepInstance(error) || PreferOwnUsing(error, compilation);
            if (!corrected)
                return Failed(errors);
        }
    }

    private CSharpCompilation CreateCompilation(CancellationToken cancellation)
    {
        var members = roots.SelectMany(root => root.Members).ToList();
        var allStatic = members.Where(BareMembers.NeedsInstance).All(madeStatic.Contains);
        var prelude = Prelude.For(
            request.Files, members.Any(BareMembers.IsBare), aliases.Select(alias => $"{alias.Key} = {alias.Value}"));
        var trees = roots
            .Select(root => CSharpSyntaxTree.Create(
                BareMembers.Wrap(root, madeStatic, allStatic), parseOptions, root.SyntaxTree.FilePath, Encoding.UTF8))
            .Append(CSharpSyntaxTree.ParseText(prelude, parseOptions, "<implied>", Encoding.UTF8, cancellation));

        // A concurrent build would leave the deep stack.
        var options = new CSharpCompilationOptions(
            OutputKind.DynamicallyLinkedLibrary,
            optimizationLevel: OptimizationLevel.Release,
            allowUnsafe: true,
            concurrentBuild: false,
            deterministic: true,
            warningLevel: 0);
        var library = CSharpCompilation.Create(AssemblyName, trees, references, options);
        var hasStatements = library.SyntaxTrees.Any(
            tree => tree.GetCompilationUnitRoot(cancellation).Members.Any(SyntaxKind.GlobalStatement));
        if (!hasStatements && !library.ContainsSymbolsWithName("Main", SymbolFilter.Member, cancellation))
            return library;

        var program = library.WithOptions(options.WithOutputKind(OutputKind.ConsoleApplication));
        return hasStatements || program.GetEntryPoint(cancellation) is not null ? program : library;
    }

    private bool KeepInstance(Diagnostic error) => NeedsInstanceErrors.Contains(error.Id) && madeStatic.RemoveWhere(
        method => method.SyntaxTree.FilePath == error.Location.SourceTree?.FilePath
            && method.Span.Contains(error.Location.SourceSpan)) > 0;

    // A file that imports System.Security.Cryptography means that namespace's Aes, not an implied one.
    private bool PreferOwnUsing(Diagnostic error, Compilation compilation)
    {
        if (error is not { Id: "CS0104", Location.SourceTree: { } tree })
            return false;

        var name = tree.GetRoot().FindNode(error.Location.SourceSpan, getInnermostNodeForTie: true);
        var imported = tree.GetCompilationUnitRoot().Usings.Select(import => import.Name?.ToString()).ToHashSet();
        var meant = compilation.GetSemanticModel(tree).GetSymbolInfo(name).CandidateSymbols
            .OfType<INamedTypeSymbol>()
            .Where(type => type.Arity == 0 && imported.Contains(type.ContainingNamespace.ToDisplayString()))
            .ToList();
        return meant is [var type] && aliases.TryAdd(type.Name, type.ToDisplayString(SymbolDisplayFormat.FullyQualifiedFormat));
    }

    private CompileResult Failed(IEnumerable<Diagnostic> errors) => new(null,
    [
        .. errors.Select(
            error => new CompileError(PositionOf(error.Location), error.Id, error.GetMessage(CultureInfo.InvariantCulture)))
            .Distinct()
            .OrderBy(error => error.Position?.File, StringComparer.Ordinal)
            .ThenBy(error => (error.Position?.Line, error.Position?.Column)),
    ]);

    private SourcePosition? PositionOf(Location location) =>
        request.Files.FirstOrDefault(file => file.Document == location.SourceTree?.FilePath) is { } file
            ? SnippetParser.PositionOf(file, location.SourceTree!, location.SourceSpan.Start)
            : null;
}
