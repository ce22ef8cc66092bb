using Mono.Cecil;

namespace DisasmDiff.Engine.Metadata;

/// <summary>What a closed type derives from and implements.</summary>
internal static class TypeRelations
{
    /// <summary>The type itself, then its base types. An array has none here.</summary>
    public static IEnumerable<(TypeReference Type, TypeDefinition Definition)> Lineage(TypeReference type)
    {
        for (TypeReference? link = type; link is not (null or ArrayType or PointerType) && link.Resolve() is { } definition;)
        {
            yield return (link, definition);
            link = definition.BaseType is null ? null : GenericContext.Of(link).Apply(definition.BaseType);
        }
    }

    public static bool IsAssignableTo(TypeReference type, TypeReference wanted) =>
        wanted.FullName == "System.Object"
        || type.FullName == wanted.FullName
        || Lineage(type).Any(link => link.Type.FullName == wanted.FullName || Implements(link.Type, link.Definition, wanted));

    public static bool IsValueType(TypeReference type) => type is not ArrayType && type.Resolve()?.IsValueType == true;

    /// <summary>Checks <c>class</c>, <c>struct</c> and <c>new()</c>, and each type constraint that the context closes.</summary>
    public static bool Satisfies(TypeReference type, GenericParameter parameter, GenericContext context)
    {
        bool isValue = IsValueType(type);
        bool constructible = isValue || (type.Resolve() is { IsAbstract: false } definition
            && definition.Methods.Any(method => method is { Name: ".ctor", IsPublic: true, HasParameters: false }));
        return !(parameter.HasReferenceTypeConstraint && isValue)
            && !(parameter.HasNotNullableValueTypeConstraint && (!isValue || type.Name == "Nullable`1"))
            && !(parameter.HasDefaultConstructorConstraint && !constructible)
            && parameter.Constraints
                .Select(constraint => context.Apply(constraint.ConstraintType))
                .All(wanted => wanted.ContainsGenericParameter || IsAssignableTo(type, wanted));
    }

    private static bool Implements(TypeReference type, TypeDefinition definition, TypeReference wanted) =>
        definition.Interfaces.Any(each => GenericContext.Of(type).Apply(each.InterfaceType).FullName == wanted.FullName);
}
