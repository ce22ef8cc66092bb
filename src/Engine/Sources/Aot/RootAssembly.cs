using DisasmDiff.Engine.Metadata;
using DisasmDiff.Engine.Sources.Aot.Naming;
using Mono.Cecil;

namespace DisasmDiff.Engine.Sources.Aot;

/// <summary>An assembly that is compiled with the input, to have ILCompiler make code that it otherwise would not.</summary>
/// <param name="Image">Its file.</param>
/// <param name="Samples">By a virtual method's mangled name, that of a method which only calls it, and so shows its slot.</param>
internal sealed record RootAssembly(byte[] Image, IReadOnlyDictionary<string, string> Samples)
{
    public const string Name = "DisasmDiff.Roots";

    /// <summary>Null when none is needed. Hold the assemblies' lock.</summary>
    public static RootAssembly? For(Selection selection, Mangler mangler, bool isWhole)
    {
        static IEnumerable<ClosedMethod> MethodsOf(IEnumerable<CatalogEntry> entries) =>
            entries.Where(entry => entry.SkipReason is null).Select(entry => entry.Method);

        // All of a snippet's, so that the whole program does not depend on which methods are asked for.
        InputModules input = selection.Input;
        bool isFramework = input.Built.Kind == InputKind.Framework;
        ClosedMethod[] unreached =
        [
            .. MethodsOf(input.Built.Kind == InputKind.Snippet ? selection.All : selection.Chosen)
                .Where(method => isFramework || !method.Arguments.IsEmpty),
        ];

        // In a whole program a sample would change which slots there are.
        ClosedMethod[] virtuals = isWhole
            ? []
            : [.. VirtualCallsOf(MethodsOf(selection.Chosen), input.Assemblies).DistinctBy(each => mangler.CodeOf(each))];
        if (unreached is [] && virtuals is [] && !isFramework)
            return null;

        var assembly = new TokenAssembly(input.Assemblies, Name);
        Array.ForEach(unreached, assembly.AddRootOf);
        int[] callers = [.. virtuals.Select(assembly.AddCallerOf)];
        (byte[] image, ImmutableArray<int> tokens) = assembly.Build();

        using var written = ModuleDefinition.ReadModule(new MemoryStream(image));
        string CallerOf(int index) => mangler.CodeOf(new((MethodDefinition)written.LookupToken(tokens[callers[index]]), []));
        return new(image, virtuals.Index().ToDictionary(each => mangler.CodeOf(each.Item), each => CallerOf(each.Index)));
    }

    /// <summary>Those of the methods, and of all that may be inlined into them.</summary>
    public static IEnumerable<ClosedMethod> VirtualCallsOf(IEnumerable<ClosedMethod> methods, AssemblySet assemblies)
    {
        var walk = new InlineWalk(assemblies);
        walk.Visit(methods);
        return walk.VirtualCalls.Where(callee => !callee.Definition.DeclaringType.IsSealed);
    }
}
