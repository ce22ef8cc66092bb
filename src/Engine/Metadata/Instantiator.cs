using Mono.Cecil;

namespace DisasmDiff.Engine.Metadata;

/// <summary>Closes generic methods: by a directive, else <c>[JitGeneric]</c>, else the flag, else the defaults.</summary>
internal sealed class Instantiator
{
    private readonly TypeLookup lookup;
    private readonly DefaultArguments defaults;
    private readonly ImmutableArray<(SourceMember Member, ImmutableArray<TypeReference> Types)> directives;
    private readonly ImmutableArray<ImmutableArray<TypeReference>> flags;
    private readonly Dictionary<TypeDefinition, ImmutableArray<TypeReference>[]> byType = [];

    public Instantiator(
        AssemblySet assemblies, ModuleDefinition input, IEnumerable<Directive> directives, IEnumerable<string> flags)
    {
        lookup = new TypeLookup(assemblies, input);
        defaults = new DefaultArguments(lookup, input);
        this.directives = [.. directives.Where(directive => directive.Name == "instantiate").Select(Read)];
        this.flags = [.. flags.Select(lookup.FindAll)];
    }

    /// <summary>Gives nothing when no types fit, and throws when the user's own don't.</summary>
    public ImmutableArray<ClosedMethod> Close(MethodDefinition method)
    {
        int arity = ClosedMethod.ParametersOf(method).Length;
        if (arity == 0)
            return [new ClosedMethod(method, [])];

        IEnumerable<TypeReference?[]> given = GeneratedCode.OwnerOf(method) is { } owner
            ? Close(owner).SelectMany(closed => WithOwnArguments(method, [.. closed.Arguments.Take(arity)], arity))
            : Given(method, arity);
        return
        [
            .. given.SelectMany(arguments => defaults.Complete(method, arguments))
                .DistinctBy(arguments => string.Join('|', arguments))
                .Select(arguments => new ClosedMethod(method, arguments)),
        ];
    }

    private (SourceMember, ImmutableArray<TypeReference>) Read(Directive directive)
    {
        try
        {
            return (
                directive.Member ?? throw new DisasmDiffException("Put 'instantiate' above a generic method or type."),
                lookup.FindAll(directive.Argument));
        }
        catch (DisasmDiffException error)
        {
            throw new DisasmDiffException($"{directive.Position}: {error.Message}", error);
        }
    }

    private IEnumerable<TypeReference?[]> Given(MethodDefinition method, int arity)
    {
        int typeArity = method.DeclaringType.GenericParameters.Count;
        ImmutableArray<TypeReference>[] onMethod = StatedOn(method);
        bool coversType = typeArity > 0 && onMethod.Length > 0 && onMethod.All(types => types.Length % arity == 0)
            && (arity == typeArity || StatedOn(method.DeclaringType).Length == 0);
        return coversType
            ? Groups(onMethod, arity, method.Name)
            : Choices(StatedOn(method.DeclaringType), typeArity, method.DeclaringType.Name)
                .SelectMany(typeArguments => WithOwnArguments(method, typeArguments, arity));
    }

    private IEnumerable<TypeReference?[]> WithOwnArguments(MethodDefinition method, TypeReference?[] outer, int arity) =>
        Choices(arity > outer.Length ? StatedOn(method) : [], arity - outer.Length, method.Name)
            .Select(own => (TypeReference?[])[.. outer, .. own]);

    // The flag speaks to every generic method at once, so it is passed over where its count doesn't fit.
    private IEnumerable<TypeReference?[]> Choices(ImmutableArray<TypeReference>[] stated, int arity, string name)
    {
        ImmutableArray<TypeReference>[] lists = arity == 0 ? []
            : stated.Length > 0 ? stated
            : [.. flags.Where(types => types.Length % arity == 0)];
        return lists.Length == 0 ? [new TypeReference?[arity]] : Groups(lists, arity, name);
    }

    private static IEnumerable<TypeReference?[]> Groups(ImmutableArray<TypeReference>[] lists, int arity, string name) =>
        lists.SelectMany(types => types.Length % arity == 0
            ? types.Chunk(arity)
            : throw new DisasmDiffException(
                $"{TypeNames.WithoutArity(name)} takes {arity} type arguments, and {types.Length} were given. "
                + $"Give a multiple of {arity}."));

    private ImmutableArray<TypeReference>[] StatedOn(MethodDefinition method)
    {
        MethodOrigin? origin = directives.IsEmpty ? null : SourceMap.OriginOf(method);
        IEnumerable<ImmutableArray<TypeReference>> directed = directives
            .Where(each => origin is not null && each.Member.Declares(origin))
            .Select(each => each.Types);
        return [.. directed, .. JitGenerics(method)];
    }

    private ImmutableArray<TypeReference>[] StatedOn(TypeDefinition type)
    {
        if (byType.TryGetValue(type, out ImmutableArray<TypeReference>[]? known))
            return known;

        ImmutableArray<TypeReference>[] own = [.. DirectedAt(type), .. JitGenerics(type)];
        return byType[type] = own.Length == 0 && type.DeclaringType?.GenericParameters.Count == type.GenericParameters.Count
            ? StatedOn(type.DeclaringType)
            : own;
    }

    // Of the type declarations around this type's code, the innermost is its own or that of a type around it.
    private IEnumerable<ImmutableArray<TypeReference>> DirectedAt(TypeDefinition type)
    {
        if (directives.IsEmpty)
            return [];

        SourcePosition? inside = type.Methods.Select(SourceMap.OriginOf).FirstOrDefault(origin => origin is not null)?.Position;
        var around = directives
            .Where(each => each.Member.Names.IsEmpty && inside is not null && each.Member.Contains(inside))
            .ToList();
        SourcePosition? innermost = around.LastOrDefault().Member?.Start;
        return around.Where(each => each.Member.Start == innermost).Select(each => each.Types);
    }

    private static IEnumerable<ImmutableArray<TypeReference>> JitGenerics(ICustomAttributeProvider member) =>
        member.CustomAttributes
            .Where(attribute => attribute.AttributeType.Name == "JitGenericAttribute")
            .Select(attribute => attribute.ConstructorArguments
                .SelectMany(argument => argument.Value as CustomAttributeArgument[] ?? [argument])
                .Select(argument => argument.Value)
                .OfType<TypeReference>()
                .Select(Defined)
                .ToImmutableArray());

    // An attribute holds a type as a name, which doesn't say whether it is a struct. A signature must.
    private static TypeReference Defined(TypeReference type) => type switch
    {
        ArrayType { IsVector: true } array => new ArrayType(Defined(array.ElementType)),
        ArrayType array => new ArrayType(Defined(array.ElementType), array.Rank),
        GenericInstanceType instance when instance.Resolve() is { } open =>
            GenericContext.Close(open, instance.GenericArguments.Select(Defined)),
        TypeSpecification => type,
        _ => type.Resolve() ?? type,
    };
}
