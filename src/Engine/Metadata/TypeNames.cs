using System.Globalization;
using System.Text;
using Mono.Cecil;

namespace DisasmDiff.Engine.Metadata;

/// <summary>Spells types as C# does.</summary>
internal static class TypeNames
{
    /// <summary>C#'s keywords, by the names of their types in <c>System</c>.</summary>
    public static IReadOnlyDictionary<string, string> Keywords { get; } = new Dictionary<string, string>
    {
        ["Void"] = "void",
        ["Boolean"] = "bool",
        ["Char"] = "char",
        ["SByte"] = "sbyte",
        ["Byte"] = "byte",
        ["Int16"] = "short",
        ["UInt16"] = "ushort",
        ["Int32"] = "int",
        ["UInt32"] = "uint",
        ["Int64"] = "long",
        ["UInt64"] = "ulong",
        ["IntPtr"] = "nint",
        ["UIntPtr"] = "nuint",
        ["Single"] = "float",
        ["Double"] = "double",
        ["Decimal"] = "decimal",
        ["String"] = "string",
        ["Object"] = "object",
    };

    /// <summary>As in a parameter list: a keyword where there is one, and no namespace unless asked for.</summary>
    public static string Short(TypeReference type, Func<GenericParameter, string>? nameParameter = null, bool qualified = false)
    {
        string Of(TypeReference inner) => Short(inner, nameParameter, qualified);

        return type switch
        {
            GenericParameter parameter => nameParameter?.Invoke(parameter) ?? parameter.Name,
            ArrayType array => $"{Of(array.ElementType)}[{new string(',', array.Rank - 1)}]",
            PointerType pointer => Of(pointer.ElementType) + "*",
            ByReferenceType reference => "ref " + Of(reference.ElementType),
            FunctionPointerType function => FunctionPointer(function, Of),
            GenericInstanceType { Namespace: "System", Name: "Nullable`1" } nullable => Of(nullable.GenericArguments[0]) + "?",
            GenericInstanceType instance => Nested(instance.ElementType, [.. instance.GenericArguments.Select(Of)], qualified),
            TypeSpecification other => Of(other.ElementType),
            { Namespace: "System" } when Keywords.TryGetValue(type.Name, out string? keyword) => keyword,
            _ => Nested(type, [], qualified),
        };
    }

    /// <summary>With its namespace, as the owner of a member. Empty for the class that holds a snippet's bare methods.</summary>
    public static string Full(TypeReference type, IReadOnlyList<string> arguments) => Nested(type, arguments, qualified: true);

    public static string Full(TypeReference type) =>
        Full(type.GetElementType(), [.. GenericContext.ArgumentsOf(type).Select(argument => Short(argument))]);

    public static string Join(string owner, string member) => owner.Length == 0 ? member : $"{owner}.{member}";

    public static string WithoutArity(string name) => name.IndexOf('`') is >= 0 and var tick ? name[..tick] : name;

    public static string ArgumentList(IEnumerable<string> arguments) =>
        string.Join(", ", arguments) is { Length: > 0 } list ? $"<{list}>" : "";

    private static string FunctionPointer(FunctionPointerType function, Func<TypeReference, string> nameType)
    {
        IEnumerable<TypeReference> signature = function.Parameters.Select(each => each.ParameterType).Append(function.ReturnType);
        return $"delegate*<{string.Join(", ", signature.Select(nameType))}>";
    }

    private static string Nested(TypeReference type, IReadOnlyList<string> arguments, bool qualified)
    {
        var chain = new Stack<TypeReference>();
        for (TypeReference? link = type; link is not null; link = link.DeclaringType)
            chain.Push(link);

        var name = new StringBuilder(qualified ? chain.Peek().Namespace : "");
        int used = 0;
        foreach (TypeReference link in chain.Where(link => link.Name != BuiltInput.BareMethodsClass))
        {
            int arity = ArityOf(link.Name);
            name.Append(name.Length > 0 ? "." : "").Append(WithoutArity(link.Name));
            name.Append(ArgumentList(arguments.Skip(used).Take(arity)));
            used += arity;
        }

        return name.ToString();
    }

    private static int ArityOf(string name)
    {
        int tick = name.LastIndexOf('`');
        return tick >= 0 && int.TryParse(name.AsSpan(tick + 1), CultureInfo.InvariantCulture, out int arity) ? arity : 0;
    }
}
