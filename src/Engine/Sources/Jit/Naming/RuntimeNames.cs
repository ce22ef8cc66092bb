using System.Reflection.Metadata;
using System.Text.RegularExpressions;
using DisasmDiff.Engine.Metadata;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Sources.Jit.Naming;

/// <summary>Which namespaces a type's name keeps.</summary>
internal enum Namespaces
{
    None,

    /// <summary>Its own, and not those of its arguments.</summary>
    Outer,
    All,
}

/// <summary>Turns the runtime's spelling of a type, <c>List`1[[System.Int32, …]]</c>, or ClrMD's, into C#.</summary>
internal static partial class RuntimeNames
{
    private static readonly TypeNameParseOptions Generous = new() { MaxNodes = 1000 };

    public static string Type(string name, Namespaces kept = Namespaces.Outer) =>
        Shorten(name.Contains("[[") ? Expand(name) : Arity().Replace(name, OpenArguments), kept);

    /// <summary>The type arguments in a method's name: its type's, then its own.</summary>
    public static IReadOnlyList<string> TypeArguments(string methodName, Namespaces kept = Namespaces.None)
    {
        List<string> arguments = [];
        string head = Brackets.IndexOutside(methodName, "(") is >= 0 and var parameters ? methodName[..parameters] : methodName;
        for (int open = head.IndexOf("[[", StringComparison.Ordinal), close;
            open >= 0 && (close = Brackets.Closing(head, open)) >= 0;
            open = head.IndexOf("[[", close, StringComparison.Ordinal))
        {
            arguments.AddRange(Brackets.SplitList(head[(open + 1)..close])
                .Select(argument => Shorten(Expand(argument[1..^1]), kept)));
        }

        return arguments;
    }

    private static int ArityOf(Match tick) => int.Parse(tick.ValueSpan[1..], provider: null);

    // As ClrMD spells an open generic type.
    private static string OpenArguments(Match tick) =>
        TypeNames.ArgumentList(Enumerable.Range(1, ArityOf(tick)).Select(i => $"T{i}"));

    private static string Expand(string name) => TypeName.TryParse(name, out TypeName? type, Generous) ? Expand(type) : name;

    // Gives ClrMD's spelling, in which each level of a nested type has its own arguments.
    private static string Expand(TypeName type)
    {
        if (type.IsArray)
            return $"{Expand(type.GetElementType())}[{new string(',', type.GetArrayRank() - 1)}]";

        if (type.IsPointer || type.IsByRef)
            return Expand(type.GetElementType()) + type.Name[^1..];

        if (!type.IsConstructedGenericType)
            return type.FullName;

        var arguments = new Queue<TypeName>(type.GetGenericArguments());
        return Arity().Replace(type.GetGenericTypeDefinition().FullName, match => TypeNames.ArgumentList(
            Enumerable.Range(0, Math.Min(arguments.Count, ArityOf(match)))
                .Select(_ => Expand(arguments.Dequeue()))));
    }

    private static string Shorten(string name, Namespaces kept)
    {
        string shortened = DottedName().Replace(name, match => ShortenDotted(match, kept));
        shortened = Nullable().Replace(shortened, "$1?").Replace(BuiltInput.BareMethodsClass + "+", "").Replace('+', '.');
        return Printable.Escape(shortened == BuiltInput.BareMethodsClass ? "Snippet" : shortened);
    }

    private static string ShortenDotted(Match dotted, Namespaces kept)
    {
        string name = dotted.Groups["name"].Value;
        if (dotted.Groups["namespace"].Value == "System." && TypeNames.Keywords.TryGetValue(name, out string? keyword))
            return keyword;

        return kept == Namespaces.All || (kept == Namespaces.Outer && dotted.Index == 0) ? dotted.Value : name;
    }

    [GeneratedRegex(@"`\d{1,4}")]
    private static partial Regex Arity();

    [GeneratedRegex(@"(?<namespace>(?:\w+\.)+)(?<name>\w+)")]
    private static partial Regex DottedName();

    [GeneratedRegex(@"(?:System\.)?\bNullable<([^<>]+)>")]
    private static partial Regex Nullable();
}
