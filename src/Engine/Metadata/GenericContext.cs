using Mono.Cecil;

namespace DisasmDiff.Engine.Metadata;

/// <summary>
/// Replaces generic parameters by their arguments: the type's first, then from <paramref name="TypeArity"/> the method's.
/// </summary>
internal readonly record struct GenericContext(ImmutableArray<TypeReference> Arguments, int TypeArity)
{
    public static GenericContext Of(TypeReference type)
    {
        ImmutableArray<TypeReference> arguments = ArgumentsOf(type);
        return new GenericContext(arguments, arguments.Length);
    }

    public static ImmutableArray<TypeReference> ArgumentsOf(TypeReference type) =>
        type is GenericInstanceType instance ? [.. instance.GenericArguments] : [];

    /// <summary>Closes a type over as many of the arguments as it takes.</summary>
    public static TypeReference Close(TypeDefinition type, IEnumerable<TypeReference> arguments) =>
        type.HasGenericParameters ? Instance(type, arguments.Take(type.GenericParameters.Count)) : type;

    public TypeReference Apply(TypeReference type)
    {
        GenericContext context = this;
        return type switch
        {
            IModifierType modified => Apply(modified.ElementType),
            PinnedType pinned => Apply(pinned.ElementType),
            _ when Arguments.IsEmpty || !type.ContainsGenericParameter => type,
            GenericParameter parameter => Arguments.ElementAtOrDefault(IndexOf(parameter, TypeArity)) ?? type,
            GenericInstanceType instance => Instance(instance.ElementType, instance.GenericArguments.Select(context.Apply)),
            ArrayType { IsVector: true } array => new ArrayType(Apply(array.ElementType)),
            ArrayType array => new ArrayType(Apply(array.ElementType), array.Rank),
            ByReferenceType reference => new ByReferenceType(Apply(reference.ElementType)),
            PointerType pointer => new PointerType(Apply(pointer.ElementType)),
            _ => type,
        };
    }

    public static int IndexOf(GenericParameter parameter, int typeArity) =>
        parameter.Type == GenericParameterType.Type ? parameter.Position : typeArity + parameter.Position;

    private static GenericInstanceType Instance(TypeReference open, IEnumerable<TypeReference> arguments)
    {
        var instance = new GenericInstanceType(open);
        foreach (TypeReference argument in arguments)
            instance.GenericArguments.Add(argument);

        return instance;
    }
}
