using DisasmDiff.Patterns.Model;
using Mono.Cecil;

namespace DisasmDiff.Engine.Metadata;

/// <summary>Finds the types that a user names in C#, such as <c>int, List&lt;string&gt;, byte[]</c>.</summary>
internal sealed class TypeLookup(AssemblySet assemblies, ModuleDefinition input)
{
    private const int DeepestNesting = 32;

    public TypeDefinition System(string name) => assemblies.CoreLibrary.GetType("System", name);

    public ImmutableArray<TypeReference> FindAll(string list) => FindAll(list, 0);

    private ImmutableArray<TypeReference> FindAll(string list, int depth) =>
        [.. Brackets.SplitList(list).DefaultIfEmpty("").Select(name => Find(name, depth))];

    private TypeReference Find(string name, int depth)
    {
        if (depth > DeepestNesting)
            throw new DisasmDiffException($"A type argument is nested more than {DeepestNesting} deep. Name a simpler type.");

        if (name.EndsWith("[]", StringComparison.Ordinal))
            return new ArrayType(Find(name[..^2].TrimEnd(), depth + 1));

        if (name.EndsWith('?'))
        {
            TypeReference element = Find(name[..^1].TrimEnd(), depth + 1);
            return TypeRelations.IsValueType(element) ? GenericContext.Close(System("Nullable`1"), [element]) : element;
        }

        if (name.StartsWith('(') && name.EndsWith(')'))
            return Find($"System.ValueTuple<{name[1..^1]}>", depth + 1);

        if (TypeNames.Keywords.FirstOrDefault(pair => pair.Value == name).Key is { } systemName)
            return System(systemName);

        (string dotted, ImmutableArray<TypeReference> arguments) = SplitOffArguments(name, depth);
        TypeDefinition definition = FindDefinition(dotted, arguments.Length)
            ?? throw new DisasmDiffException(
                $"There is no type '{name}' in the input or in the assemblies that it uses. "
                + "Check its spelling and its type arguments.");
        return GenericContext.Close(definition, arguments);
    }

    private (string Dotted, ImmutableArray<TypeReference> Arguments) SplitOffArguments(string name, int depth)
    {
        (int open, int close) = (name.IndexOf('<'), name.LastIndexOf('>'));
        return open > 0 && close > open
            ? (name[..open].TrimEnd() + name[(close + 1)..], FindAll(name[(open + 1)..close], depth + 1))
            : (name, []);
    }

    private TypeDefinition? FindDefinition(string dotted, int arity)
    {
        string last = dotted[(dotted.LastIndexOf('.') + 1)..];
        bool IsNamed(TypeDefinition type) =>
            TypeNames.WithoutArity(type.Name) == last
            && type.GenericParameters.Count == arity
            && ("." + TypeNames.Full(type, [])).EndsWith("." + dotted, StringComparison.Ordinal);

        IEnumerable<string> others = input.AssemblyReferences.Select(reference => reference.Name)
            .Concat(["System.Collections", "System.Runtime.Numerics"]);
        return input.GetTypes().FirstOrDefault(IsNamed)
            ?? others.Select(assemblies.Find).Prepend(assemblies.CoreLibrary)
                .Select(module => module?.GetTypes().Where(IsNamed).MaxBy(type => type.IsPublic))
                .FirstOrDefault(type => type is not null);
    }
}
