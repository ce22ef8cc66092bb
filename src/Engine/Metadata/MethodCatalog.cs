using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Model;
using Mono.Cecil;

namespace DisasmDiff.Engine.Metadata;

/// <summary>A method under its unique name: closed and ready to compile, or with the reason why it can't be.</summary>
internal sealed record CatalogEntry(string Name, ClosedMethod Method, string? SkipReason)
{
    /// <summary>The runtime makes two methods of a runtime-async one: a wrapper that returns the task, and this.</summary>
    public bool IsAsyncBody { get; init; }

    public bool Matches(NameGlob glob) => glob.Selects(new MethodId(Name)) || glob.Selects(new MethodId(MetadataName));

    // Lets get_Count, op_Addition and .ctor be asked for as other tools spell them.
    private string MetadataName => $"{Method.Definition.DeclaringType.FullName}.{Method.Definition.Name}";
}

/// <summary>Accounts for every method of an input.</summary>
internal static class MethodCatalog
{
    private const string NoTypeFits =
        "no type was found that meets its constraints. Name one with '//@ instantiate TYPE' or --instantiate TYPE.";

    /// <summary>Names are unique across all the modules, each of which may have its own copy of a class.</summary>
    public static ImmutableArray<CatalogEntry> Of(
        InputModules input, ImmutableArray<string> instantiations, Func<TypeDefinition, bool>? inType)
    {
        List<CatalogEntry> entries = [];
        foreach (ModuleDefinition module in input.Modules)
        {
            var instantiator = new Instantiator(input.Assemblies, module, input.Built.Directives, instantiations);

            // A library is accounted for whole. A snippet's reader wants what they wrote.
            entries.AddRange(module.GetTypes()
                .Where(type => inType?.Invoke(type) ?? true)
                .SelectMany(type => type.Methods)
                .Where(method => input.Built.Kind != InputKind.Snippet || !GeneratedCode.IsPlumbing(method))
                .SelectMany(method => EntriesOf(method, instantiator))
                .Select(entry => entry with { Name = input.Ordinals.Explain(entry.Name) }));
        }

        return [.. WithUniqueNames(entries).SelectMany(WithAsyncBody)];
    }

    private static IEnumerable<CatalogEntry> WithAsyncBody(CatalogEntry entry)
    {
        const MethodImplAttributes RuntimeAsync = (MethodImplAttributes)0x2000;
        MethodDefinition method = entry.Method.Definition;
        bool hasBody = entry.SkipReason is null && method.ImplAttributes.HasFlag(RuntimeAsync)
            && method.ReturnType.Namespace == "System.Threading.Tasks";
        return hasBody ? [entry, entry with { Name = entry.Name + ".async", IsAsyncBody = true }] : [entry];
    }

    private static IEnumerable<CatalogEntry> EntriesOf(MethodDefinition method, Instantiator instantiator)
    {
        CatalogEntry Skip(string reason) => new(MethodNames.Of(method, []), new ClosedMethod(method, []), reason);

        if (WhyNoCode(method) is { } noCode)
            return [Skip(noCode)];

        try
        {
            ImmutableArray<ClosedMethod> closed = instantiator.Close(method);
            return closed.IsEmpty ? [Skip(NoTypeFits)] : [.. closed.Select(each => new CatalogEntry(each.Name, each, null))];
        }
        catch (DisasmDiffException error)
        {
            return [Skip(error.Message)];
        }
    }

    private static string? WhyNoCode(MethodDefinition method) => method switch
    {
        { IsAbstract: true } => SkippedMethod.IsAbstract,
        { IsPInvokeImpl: true } => SkippedMethod.IsNative,
        { IsRuntime: true } or { IsInternalCall: true } => SkippedMethod.IsTheRuntimes,
        { HasBody: false } => SkippedMethod.HasNoIl,
        _ => null,
    };

    private static IEnumerable<CatalogEntry> WithUniqueNames(List<CatalogEntry> entries)
    {
        Dictionary<string, int> counts = entries.CountBy(entry => entry.Name).ToDictionary();
        var taken = new Dictionary<string, int>();
        foreach (CatalogEntry entry in entries)
        {
            string name = counts[entry.Name] == 1 ? entry.Name : ExactName(entry.Method);
            int ordinal = taken[name] = taken.GetValueOrDefault(name) + 1;
            yield return entry with { Name = ordinal == 1 ? name : $"{name}#{ordinal}" };
        }
    }

    private static string ExactName(ClosedMethod method) =>
        MethodNames.Of(method.Definition, [.. method.Arguments.Select(each => TypeNames.Short(each))], exact: true);
}
