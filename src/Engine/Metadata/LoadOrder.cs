using Mono.Cecil;

namespace DisasmDiff.Engine.Metadata;

/// <summary>Sorts types so that each comes before those whose loading would load it too.</summary>
internal static class LoadOrder
{
    // Stops generic recursion, in which each level has a longer name.
    private const int LongestName = 1000;

    public static List<TypeReference> Of(IEnumerable<TypeReference> types)
    {
        Dictionary<string, TypeReference> wanted = types.Where(CanBeLoaded).DistinctBy(type => type.FullName)
            .ToDictionary(type => type.FullName);
        HashSet<string> seen = [];
        List<TypeReference> order = [];
        void Visit(TypeReference type)
        {
            string name = type.FullName;
            if (name.Length > LongestName || !CanBeLoaded(type) || !seen.Add(name))
                return;

            foreach (TypeReference part in PartsOf(type))
                Visit(part);

            if (wanted.ContainsKey(name))
                order.Add(type);
        }

        foreach (TypeReference type in wanted.Values)
            Visit(type);

        return order;
    }

    private static bool CanBeLoaded(TypeReference type) => type switch
    {
        ArrayType array => CanBeLoaded(array.ElementType),
        GenericInstanceType instance => instance.Resolve() is not null && instance.GenericArguments.All(CanBeLoaded),
        TypeSpecification or GenericParameter => false,
        _ => type.Resolve() is not null,
    };

    private static IEnumerable<TypeReference> PartsOf(TypeReference type)
    {
        if (type is ArrayType array)
            return [array.ElementType];

        TypeDefinition definition = type.Resolve();
        IEnumerable<TypeReference> declared = definition.Interfaces.Select(each => each.InterfaceType)
            .Concat(definition.BaseType is null ? [] : [definition.BaseType])
            .Select(GenericContext.Of(type).Apply);
        IEnumerable<TypeReference> structs = definition.Fields.Select(field => GenericContext.Of(type).Apply(field.FieldType))
            .Where(field => field.IsValueType);
        return GenericContext.ArgumentsOf(type).Concat(declared).Concat(structs);
    }
}
