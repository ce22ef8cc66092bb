using Mono.Cecil;

namespace DisasmDiff.Engine.Metadata;

/// <summary>A method with an argument for each generic parameter: its type's first, then its own.</summary>
internal sealed record ClosedMethod(MethodDefinition Definition, ImmutableArray<TypeReference> Arguments)
{
    public GenericContext Context => new(Arguments, Definition.DeclaringType.GenericParameters.Count);

    public TypeReference DeclaringType => GenericContext.Close(Definition.DeclaringType, Arguments);

    public string Name => MethodNames.Of(Definition, [.. Arguments.Select(argument => TypeNames.Short(argument))]);

    public static ImmutableArray<GenericParameter> ParametersOf(MethodDefinition method) =>
        method.HasGenericParameters || method.DeclaringType.HasGenericParameters
            ? [.. method.DeclaringType.GenericParameters, .. method.GenericParameters]
            : [];
}
