using System.Collections.Concurrent;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Patterns.Model;
using Mono.Cecil;

namespace DisasmDiff.Engine.Metadata;

/// <summary>Finds the methods that were asked for. It reads each framework once, and is safe to call concurrently.</summary>
internal sealed class MethodSelector
{
    private readonly ConcurrentDictionary<string, AssemblySet> frameworks = [];

    public Selection Select(
        BuiltInput built, InstalledRuntime runtime, ListOptions options, Func<TypeDefinition, bool>? inType = null)
    {
        AssemblySet framework = frameworks.GetOrAdd(runtime.FrameworkFolder, AssemblySet.OfFramework);
        lock (framework.Gate)
            return Selection.Of(new InputModules(built, framework, runtime.FrameworkFolder), options, inType);
    }

    /// <summary>The framework method that a snippet names as its subject, unless the options' globs leave it out.</summary>
    public Selection Select(Subject subject, InstalledRuntime runtime, ListOptions options)
    {
        NamePart[] parts = [.. new MethodId(subject.Method).Parts];
        ImmutableArray<string> instantiations = [.. parts.Select(part => part.TypeArguments).OfType<string>()];
        bool MayHoldIt(TypeDefinition type) => parts.Any(part => part.Name == TypeNames.WithoutArity(type.Name))
            || (GeneratedCode.IsGenerated(type) && type.DeclaringType is { } outer && MayHoldIt(outer));
        var built = new BuiltInput(InputKind.Framework, [Path.Combine(runtime.FrameworkFolder, subject.Assembly + ".dll")]);
        ListOptions byName = options with { Methods = [subject.Method], Instantiations = instantiations, Document = null };
        Selection named = Select(built, runtime, byName, MayHoldIt);
        if (named.Chosen.IsEmpty)
        {
            throw new DisasmDiffException(
                $"{subject.Assembly} has no '{subject.Method}'. {named.DescribeChoices([subject.Method])}");
        }

        lock (named.Input.Assemblies.Gate)
            return WithoutNestedFunctions(named).Matching(options.Methods);
    }

    // A name also matches the lambdas and local functions inside that method, which the claim is not about.
    private static Selection WithoutNestedFunctions(Selection selection)
    {
        HashSet<MethodDefinition?> chosen = [.. selection.Chosen.Select(entry => entry.Method.Definition)];
        bool IsNested(MethodDefinition method) =>
            !GeneratedCode.IsStateMachine(method.DeclaringType) && chosen.Contains(GeneratedCode.OwnerOf(method));

        return selection with { Chosen = selection.Chosen.RemoveAll(entry => IsNested(entry.Method.Definition)) };
    }
}
