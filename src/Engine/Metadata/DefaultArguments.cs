using Mono.Cecil;

namespace DisasmDiff.Engine.Metadata;

/// <summary>Picks type arguments that meet a method's constraints, where the user gave none.</summary>
internal sealed class DefaultArguments(TypeLookup lookup, ModuleDefinition input)
{
    // Bounds the search when several constrained parameters have no fitting types.
    private const int MostTries = 500;

    private static readonly string[] ValueTypes = ["Int32", "UInt32", "Double", "Byte", "Char", "DayOfWeek"];
    private static readonly string[] ReferenceTypes = ["String", "Object"];

    private readonly Dictionary<(object Owner, string Given), ImmutableArray<TypeReference>[]> known = [];
    private ILookup<string, TypeDefinition>? ownTypesBySupertype;

    /// <summary>Fills the gaps once with value types and once with reference types, as far as the constraints allow.</summary>
    public IEnumerable<ImmutableArray<TypeReference>> Complete(MethodDefinition method, TypeReference?[] given)
    {
        object owner = method.HasGenericParameters ? method : method.DeclaringType;
        (object, string) key = (owner, string.Join<TypeReference?>('|', given));
        if (!known.TryGetValue(key, out ImmutableArray<TypeReference>[]? found))
            known[key] = found = [.. Search(method, given, preferValues: true), .. Search(method, given, preferValues: false)];

        return found;
    }

    // An interface with static abstract members is no valid type argument.
    private static bool CanStandForItself(TypeReference constraint) =>
        !constraint.ContainsGenericParameter
        && constraint.Resolve() is { } type
        && !type.Interfaces.Select(each => each.InterfaceType.Resolve()).Append(type)
            .Any(each => each?.Methods.Any(method => method.IsStatic && method.IsAbstract) == true);

    private static bool IsRefStruct(TypeDefinition type) =>
        type.IsValueType && type.CustomAttributes.Any(attribute => attribute.AttributeType.Name == "IsByRefLikeAttribute");

    private ImmutableArray<TypeReference>[] Search(MethodDefinition method, TypeReference?[] given, bool preferValues)
    {
        ImmutableArray<GenericParameter> parameters = ClosedMethod.ParametersOf(method);

        // An argument that isn't chosen yet is its own parameter, so constraints that mention it wait.
        TypeReference[] chosen = [.. parameters.Select((parameter, i) => given[i] ?? parameter)];
        GenericContext Context() => new([.. chosen], method.DeclaringType.GenericParameters.Count);

        // Free parameters go first, since the constraints of the others tend to mention them.
        IEnumerable<int> gaps = Enumerable.Range(0, chosen.Length).Where(i => given[i] is null);
        int[] open = [.. gaps.OrderBy(i => parameters[i].HasConstraints)];
        int tries = 0;
        return Choose(0) ? [[.. chosen]] : [];

        bool Choose(int position)
        {
            if (position == open.Length)
                return true;

            int index = open[position];
            IEnumerable<TypeReference> candidates = Candidates(parameters[index], Context(), preferValues);
            foreach (TypeReference candidate in candidates.TakeWhile(_ => ++tries <= MostTries))
            {
                chosen[index] = candidate;
                GenericContext context = Context();
                bool fitsSoFar = open.Take(position + 1).All(i => TypeRelations.Satisfies(chosen[i], parameters[i], context));
                if (fitsSoFar && Choose(position + 1))
                    return true;
            }

            chosen[index] = parameters[index];
            return false;
        }
    }

    private IEnumerable<TypeReference> Candidates(GenericParameter parameter, GenericContext context, bool preferValues)
    {
        TypeReference[] constraints = [.. parameter.Constraints.Select(constraint => context.Apply(constraint.ConstraintType))];
        IEnumerable<TypeReference> values = ValueTypes.Select(lookup.System).Concat(OwnTypes(constraints, values: true));
        IEnumerable<TypeReference> references = ReferenceTypes.Select(lookup.System)
            .Concat(OwnTypes(constraints, values: false))
            .Concat(constraints.Where(CanStandForItself));
        return preferValues ? values.Concat(references) : references.Concat(values);
    }

    // A generic type is tried over the constraint's own arguments, as Comparer<T> would be for IComparer<T>.
    private IEnumerable<TypeReference> OwnTypes(TypeReference[] constraints, bool values)
    {
        if (constraints.FirstOrDefault(constraint => constraint.FullName != "System.ValueType") is not { } wanted)
            yield break;

        ImmutableArray<TypeReference> arguments = GenericContext.ArgumentsOf(wanted);
        foreach (TypeDefinition type in OwnTypesBySupertype()[wanted.Name].Where(type => type.IsValueType == values))
        {
            var context = new GenericContext(arguments, arguments.Length);
            bool fits = type.GenericParameters.Count <= arguments.Length
                && type.GenericParameters.All(each => !arguments[each.Position].ContainsGenericParameter
                    && TypeRelations.Satisfies(arguments[each.Position], each, context));
            if (fits)
                yield return GenericContext.Close(type, arguments);
        }
    }

    private ILookup<string, TypeDefinition> OwnTypesBySupertype() => ownTypesBySupertype ??= input.GetTypes()
        .Where(type => !type.IsAbstract && !GeneratedCode.IsGenerated(type) && !IsRefStruct(type))
        .SelectMany(type => TypeRelations.Lineage(type)
            .SelectMany(link => link.Definition.Interfaces.Select(each => each.InterfaceType.Name).Append(link.Type.Name))
            .Distinct()
            .Select(name => (name, type)))
        .ToLookup(pair => pair.name, pair => pair.type);
}
