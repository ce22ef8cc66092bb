using System.Globalization;
using Mono.Cecil;

namespace DisasmDiff.Engine.Metadata;

/// <summary>Spells methods as C# does, with nothing in the name that a compiler or runtime version could change.</summary>
internal static class MethodNames
{
    private static readonly Dictionary<string, string> Operators = (
        "Addition +,Subtraction -,Multiply *,Division /,Modulus %,BitwiseAnd &,BitwiseOr |,ExclusiveOr ^,LeftShift <<,"
        + "RightShift >>,UnsignedRightShift >>>,Equality ==,Inequality !=,LessThan <,GreaterThan >,LessThanOrEqual <=,"
        + "GreaterThanOrEqual >=,UnaryPlus +,UnaryNegation -,LogicalNot !,OnesComplement ~,Increment ++,Decrement --,"
        + "True true,False false").Split(',').Select(pair => pair.Split(' ')).ToDictionary(pair => pair[0], pair => pair[1]);

    /// <param name="method">The method to name.</param>
    /// <param name="arguments">The type's generic arguments, then the method's. Missing ones keep their parameter's name.</param>
    /// <param name="exact">Spells parameters with namespaces and as declared, to tell apart overloads that read alike.</param>
    public static string Of(MethodDefinition method, IReadOnlyList<string> arguments, bool exact = false) =>
        Of(method, arguments, qualified: exact, asDeclared: exact);

    /// <summary>With the namespace of every type. Parameters are as declared only where arguments can make two alike.</summary>
    public static string Qualified(MethodDefinition method, IReadOnlyList<string> arguments)
    {
        string name = Of(method, arguments, qualified: true, asDeclared: false);
        bool hasTwin = Overloads(method).Any(other => Of(other, arguments, qualified: true, asDeclared: false) == name);
        return hasTwin ? Of(method, arguments, exact: true) : name;
    }

    /// <summary>Whether an overload has the same short name.</summary>
    public static bool HasNamesake(MethodDefinition method, IReadOnlyList<string> arguments) =>
        Overloads(method).Any(other => Of(other, arguments) == Of(method, arguments));

    /// <summary>What tells a method from the others of its class.</summary>
    public static string Signature(MethodDefinition method) => Member(
        method, [.. method.GenericParameters.Select(each => each.Name)], type => TypeNames.Short(type, qualified: true));

    private static IEnumerable<MethodDefinition> Overloads(MethodDefinition method) => method.DeclaringType.Methods
        .Where(other => other != method && other.Name == method.Name && other.Parameters.Count == method.Parameters.Count);

    private static string Of(MethodDefinition method, IReadOnlyList<string> arguments, bool qualified, bool asDeclared)
    {
        ImmutableArray<GenericParameter> parameters = ClosedMethod.ParametersOf(method);
        string[] all = [.. parameters.Select((parameter, i) => i < arguments.Count ? arguments[i] : parameter.Name)];
        int typeArity = method.DeclaringType.GenericParameters.Count;

        string NameType(TypeReference type) => asDeclared
            ? TypeNames.Short(type, qualified: qualified)
            : TypeNames.Short(type, parameter => all[GenericContext.IndexOf(parameter, typeArity)], qualified);

        if (GeneratedCode.OwnerOf(method) is not { } owner)
            return TypeNames.Join(TypeNames.Full(method.DeclaringType, all), Member(method, all[typeArity..], NameType));

        // Generated code takes its owner's generic parameters first.
        string[] own = [.. all.Skip(ClosedMethod.ParametersOf(owner).Length)];
        return $"{Of(owner, all, qualified, asDeclared)}.{Member(method, own, NameType)}";
    }

    /// <summary>The name without an explicit interface's prefix, and a local function's as it was written.</summary>
    public static string Simple(MethodReference method) =>
        GeneratedCode.IsLocalFunction(method) ? GeneratedCode.LocalFunctionName(method)
        : method.Name.StartsWith('.') || GeneratedCode.IsLambda(method) ? method.Name
        : method.Name[(method.Name.LastIndexOf('.') + 1)..];

    private static string Member(MethodDefinition method, string[] ownArguments, Func<TypeReference, string> nameType)
    {
        // A local function takes what it captures as hidden parameters.
        string[] parameters =
        [
            .. method.Parameters
                .Where(parameter => !GeneratedCode.IsLocalFunction(method) || !GeneratedCode.IsGenerated(parameter.ParameterType))
                .Select(parameter => Parameter(parameter, nameType)),
        ];

        string simple = Simple(method);
        string prefix = method.HasOverrides && simple != method.Name ? nameType(method.Overrides[0].DeclaringType) + "." : "";
        return prefix + (Accessor(method, simple, parameters)
            ?? $"{Head(method, simple, nameType)}{TypeNames.ArgumentList(ownArguments)}({string.Join(", ", parameters)})");
    }

    private static string Head(MethodDefinition method, string simple, Func<TypeReference, string> nameType)
    {
        bool isBareMethod = TypeNames.Short(method.DeclaringType).Length == 0;
        string type = isBareMethod ? "Snippet" : TypeNames.WithoutArity(method.DeclaringType.Name);
        return simple switch
        {
            ".ctor" => type,
            ".cctor" => "static " + type,
            "Finalize" when method.IsVirtual && method.HasOverrides => "~" + type,
            "<Main>$" => "Main",
            "op_Implicit" => "implicit operator " + nameType(method.ReturnType),
            "op_Explicit" => "explicit operator " + nameType(method.ReturnType),
            "op_CheckedExplicit" => "explicit operator checked " + nameType(method.ReturnType),
            _ when GeneratedCode.IsLambda(method) => "lambda#" + LambdaNumber(simple),
            _ when simple.StartsWith("<>m__", StringComparison.Ordinal) => simple[5..],
            _ => Operator(simple) ?? simple,
        };
    }

    private static string? Operator(string name)
    {
        if (!name.StartsWith("op_", StringComparison.Ordinal))
            return null;

        string kind = name[3..];
        bool isChecked = kind.StartsWith("Checked", StringComparison.Ordinal);
        return Operators.TryGetValue(isChecked ? kind["Checked".Length..] : kind, out string? sign)
            ? $"operator {(isChecked ? "checked " : "")}{sign}"
            : null;
    }

    private static string? Accessor(MethodDefinition method, string simple, string[] parameters)
    {
        if (!method.IsSpecialName || simple.Split('_', 2) is not [("get" or "set" or "add" or "remove") and var kind, var member])
            return null;

        string[] indices = kind == "get" ? parameters : [.. parameters.SkipLast(1)];
        return indices.Length == 0 ? $"{member}.{kind}" : $"this[{string.Join(", ", indices)}].{kind}";
    }

    private static string Parameter(ParameterDefinition parameter, Func<TypeReference, string> nameType)
    {
        string name = nameType(parameter.ParameterType);
        return !name.StartsWith("ref ", StringComparison.Ordinal) || parameter.IsIn == parameter.IsOut
            ? name
            : (parameter.IsOut ? "out" : "in") + name["ref".Length..];
    }

    // The last number counts the lambdas of one method; the one before it would change with the method's place in its class.
    private static string LambdaNumber(string name) =>
        int.TryParse(name.AsSpan(name.LastIndexOf('_') + 1), CultureInfo.InvariantCulture, out int index)
            ? (index + 1).ToString(CultureInfo.InvariantCulture)
            : name;
}
