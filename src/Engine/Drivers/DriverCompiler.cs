using System.Globalization;
using System.Reflection;
using DisasmDiff.Engine.Compiling;
using DisasmDiff.Engine.Runtimes;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace DisasmDiff.Engine.Drivers;

/// <summary>The C# of one call.</summary>
/// <param name="Namespace">That of the method's type.</param>
/// <param name="Scopes">The types whose static members its arguments can name.</param>
/// <param name="File">The text of the file that its arguments are written in, for the usings.</param>
/// <param name="Members">The members of its class.</param>
internal sealed record DriverClass(string Namespace, ImmutableArray<string> Scopes, string? File, string Members);

/// <summary>An assembly with the class <c>__CallN</c> for the Nth call, but for those that have an error.</summary>
internal sealed record CompiledDriver(byte[] Image, ImmutableDictionary<int, string> Errors);

/// <summary>Compiles the assembly that calls an input's methods. It may use all that the input has, private or not.</summary>
internal static class DriverCompiler
{
    public const string AssemblyName = "DisasmDiff.Driver";

    public static CompiledDriver Compile(
        IReadOnlyList<DriverClass> classes, int major, ReferencePack pack, ImmutableArray<string> libraries,
        IEnumerable<string> trusted, CancellationToken cancellation)
    {
        CSharpParseOptions options = SnippetParser.OptionsFor(PreprocessorSymbols.For(major));

        // Where two files have one name, Roslyn loads every namespace of the references to check them.
        int files = 0;
        SyntaxTree Parse(string text) => CSharpSyntaxTree.ParseText(text, options, $"{files++}.cs", null, cancellation);

        string imports = string.Concat(Prelude.Namespaces.Select(name => $"global using {name};\n"));
        string trust = string.Concat(
            trusted.Select(name => $"[assembly: IgnoresAccessChecksTo({SymbolDisplay.FormatLiteral(name, true)})]\n"));
        Dictionary<string, string> usings = classes.Select(each => each.File).OfType<string>().Distinct()
            .ToDictionary(file => file, file => UsingsOf(Parse(file)));
        List<SyntaxTree> trees =
            [.. classes.Select((each, index) => Parse(TextOf(each, index, usings.GetValueOrDefault(each.File ?? ""))))];
        CSharpCompilation compilation = MetadataReferences.EmptyCompilation(AssemblyName, pack, libraries, Options())
            .AddSyntaxTrees([Parse(imports + trust + Support()), .. trees]);

        var errors = ImmutableDictionary<int, string>.Empty;
        while (true)
        {
            using var image = new MemoryStream();
            var result = compilation.Emit(image, cancellationToken: cancellation);
            if (result.Success)
                return new(image.ToArray(), errors);

            var failed = result.Diagnostics.Where(each => each.Severity == DiagnosticSeverity.Error)
                .GroupBy(error => trees.IndexOf(error.Location.SourceTree!), Describe)
                .ToDictionary(group => group.Key, group => group.First());
            if (failed.TryGetValue(-1, out string? general))
                throw new DisasmDiffException($"The code that calls the methods does not compile for .NET {major}: {general}");

            errors = errors.AddRange(failed);
            compilation = compilation.RemoveSyntaxTrees(failed.Keys.Select(index => trees[index]));
        }
    }

    private static string Describe(Diagnostic error) =>
        Printable.Line($"error {error.Id}: {error.GetMessage(CultureInfo.InvariantCulture).TrimEnd('.')}.");

    // Inside the namespace, a file's own usings come before the implied ones.
    private static string TextOf(DriverClass call, int index, string? usings) => $$"""
        namespace {{CSharpTypes.Qualifier(call.Namespace)}}__Calls
        {
            {{usings}}
            {{string.Concat(call.Scopes.Select(type => $"using static {type};"))}}
            static unsafe class __Call{{index}}
            {
                {{call.Members}}
            }
        }
        """;

    private static string UsingsOf(SyntaxTree file) => string.Concat(file.GetRoot()
        .DescendantNodes(node => node is CompilationUnitSyntax or BaseNamespaceDeclarationSyntax)
        .OfType<UsingDirectiveSyntax>()
        .Select(import => import.WithGlobalKeyword(default).ToString())
        .Distinct());

    private static string Support()
    {
        using var reader = new StreamReader(typeof(DriverCompiler).Assembly.GetManifestResourceStream("DriverSupport.txt")!);
        return reader.ReadToEnd();
    }

    private static CSharpCompilationOptions Options()
    {
        var options = new CSharpCompilationOptions(
            OutputKind.DynamicallyLinkedLibrary,
            optimizationLevel: OptimizationLevel.Release,
            allowUnsafe: true,
            concurrentBuild: false,
            deterministic: true,
            warningLevel: 0,
            metadataImportOptions: MetadataImportOptions.All);

        // Roslyn ignores accessibility for the debugger's sake, and has no public switch for it.
        PropertyInfo flags = typeof(CSharpCompilationOptions)
            .GetProperty("TopLevelBinderFlags", BindingFlags.Instance | BindingFlags.NonPublic)!;
        flags.SetValue(options, Enum.Parse(flags.PropertyType, "IgnoreAccessibility"));
        return options;
    }
}
