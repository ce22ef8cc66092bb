using Mono.Cecil;

namespace DisasmDiff.Engine.Metadata;

/// <summary>Picks type arguments that meet a method's constraints, where the user gave none.</summary>
internal sealed class DefaultArguments(TypeLookup lookup, ModuleDefinition input)
{
    // Bounds the search when several constrained parameters have no fitting types.
    private const int MostTries = 20_000;

    private readonly Lazy<TypeDefinition[]> ownTypes = new(() =>
        [.. input.GetTypes().Where(type => !GeneratedCode.IsGenerated(type) && !(type.IsAbstract && type.IsSealed) && !IsRefStruct(type))]);

    /// <summary>Fills the gaps once with value types and once with reference types, as far as the constraints allow.</summary>
    public IEnumerable<ImmutableArray<TypeReference>> Complete(MethodDefinition method, TypeReference?[] given)
    {
        ImmutableArray<GenericParameter> parameters = ClosedMethod.ParametersOf(method);
        int typeArity = method.DeclaringType.GenericParameters.Count;
        foreach (bool preferValues in (bool[])[true, false])
        {
            // An argument that isn't chosen yet is its own parameter, so constraints that mention it wait.
            TypeReference[] chosen = [.. parameters.Select((parameter, i) => given[i] ?? parameter)];
            int tries = 0;
            if (Choose(0))
                yield return [.. chosen];

            bool Choose(int index)
            {
                if (index == chosen.Length)
                    return true;

                if (given[index] is not null)
                    return Choose(index + 1);

                foreach (TypeReference candidate in Candidates(parameters[index], new GenericContext([.. chosen], typeArity), preferValues))
                {
                    chosen[index] = candidate;
                    var context = new GenericContext([.. chosen], typeArity);
                    if (++tries > MostTries)
                        break;

                    bool fits = parameters.Index().All(each =>
                        chosen[each.Index] is GenericParameter || TypeRelations.Satisfies(chosen[each.Index], each.Item, context));
                    if (fits && Choose(index + 1))
                        return true;
                }

                chosen[index] = parameters[index];
                return false;
            }
        }
    }

    private IEnumerable<TypeReference> Candidates(GenericParameter parameter, GenericContext context, bool preferValues)
    {
        IEnumerable<TypeReference> values = ((string[])["Int32", "UInt32", "Double", "Byte", "Char", "DayOfWeek"])
            .Select(lookup.System).Concat(OwnTypes(context, values: true));
        IEnumerable<TypeReference> references = ((string[])["String", "Object"]).Select(lookup.System)
            .Concat(OwnTypes(context, values: false))
            .Concat(parameter.Constraints.Select(constraint => context.Apply(constraint.ConstraintType)).Where(CanStandForItself));
        return preferValues ? values.Concat(references) : references.Concat(values);
    }

    // A generic type is tried over the first argument, as a comparer for T would be.
    private IEnumerable<TypeReference> OwnTypes(GenericContext context, bool values)
    {
        TypeReference first = context.Arguments[0] is GenericParameter ? lookup.System("Int32") : context.Arguments[0];
        foreach (TypeDefinition type in ownTypes.Value.Where(type => type.IsValueType == values && !type.IsAbstract))
        {
            if (!type.HasGenericParameters)
                yield return type;
            else if (type.GenericParameters is [var only] && TypeRelations.Satisfies(first, only, new GenericContext([first], 1)))
                yield return GenericContext.Close(type, [first]);
        }
    }

    // An interface with static abstract members is no valid type argument.
    private static bool CanStandForItself(TypeReference constraint) =>
        !constraint.ContainsGenericParameter
        && constraint.Resolve() is { } type
        && !type.Interfaces.Select(each => each.InterfaceType.Resolve()).Append(type)
            .Any(each => each?.Methods.Any(method => method.IsStatic && method.IsAbstract) == true);

    private static bool IsRefStruct(TypeDefinition type) =>
        type.IsValueType && type.CustomAttributes.Any(attribute => attribute.AttributeType.Name == "IsByRefLikeAttribute");
}
