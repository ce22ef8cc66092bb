using DisasmDiff.Engine.Metadata;
using Mono.Cecil;

namespace DisasmDiff.Engine.Sources.Aot.Naming;

/// <summary>The members of one scope under the compilers' names. A later namesake gets <c>_0</c>, <c>_1</c> and so on.</summary>
internal sealed class NameScope<T>
    where T : class, IMetadataTokenProvider
{
    private readonly Dictionary<string, T> members = [];
    private readonly Dictionary<T, string> names = [];

    public NameScope(IEnumerable<T> all, Func<T, string> spell)
    {
        foreach (T member in all.OrderBy(member => member.MetadataToken.RID))
        {
            string plain = spell(member), name = plain;
            for (int count = 0; !members.TryAdd(name, member); count++)
                name = $"{plain}_{count}";
            names[member] = name;
        }
    }

    public string NameOf(T member) => names[member];

    /// <summary>Those whose name stands at a position, the longest first. Nothing marks where a name ends.</summary>
    public IEnumerable<(T Member, int End)> At(string text, int start)
    {
        int end = start;
        while (end < text.Length && Mangler.IsPlain(text[end]))
            end++;

        for (; end > start; end--)
        {
            if (members.GetAlternateLookup<ReadOnlySpan<char>>().TryGetValue(text.AsSpan(start..end), out T? member))
                yield return (member, end);
        }
    }
}

/// <summary>Spells types and methods as ILCompiler and crossgen2 both do: <c>Lib_Shop_Box_1&lt;Int32&gt;__Get</c>.</summary>
internal sealed class Mangler(AssemblySet assemblies)
{
    /// <summary>Stands for every reference type in code that instantiations share.</summary>
    public const string Shared = "System___Canon";

    private readonly Dictionary<ModuleDefinition, NameScope<TypeDefinition>> types = [];
    private readonly Dictionary<TypeDefinition, NameScope<MethodDefinition>> methods = [];

    public static bool IsPlain(char character) => char.IsAsciiLetterOrDigit(character) || character == '_';

    public static string Plain(string name) =>
        (name is [>= '0' and <= '9', ..] ? "_" : "") + string.Concat(name.Select(each => IsPlain(each) ? each : '_'));

    public static string PrefixOf(string assembly) =>
        Plain(assembly.StartsWith("System.Private.", StringComparison.Ordinal) ? "S.P." + assembly[15..] : assembly) + "_";

    public NameScope<TypeDefinition> TypesOf(ModuleDefinition module)
    {
        if (types.TryGetValue(module, out NameScope<TypeDefinition>? scope))
            return scope;

        string prefix = PrefixOf(module.Assembly.Name.Name);
        bool isCore = module == assemblies.CoreLibrary;
        return types[module] = new(module.GetTypes(), type => (isCore ? ShortNameOf(type) : null) ?? prefix + PathOf(type));
    }

    public NameScope<MethodDefinition> MethodsOf(TypeDefinition type) =>
        methods.TryGetValue(type, out NameScope<MethodDefinition>? scope)
            ? scope
            : methods[type] = new(type.Methods, method => Plain(method.Name));

    /// <summary>The name of the code that a method has or shares.</summary>
    public string CodeOf(ClosedMethod method, bool isAsyncBody = false)
    {
        TypeDefinition owner = method.Definition.DeclaringType;
        int arity = owner.GenericParameters.Count;
        (string type, string name) = (TypesOf(owner.Module).NameOf(owner), MethodsOf(owner).NameOf(method.Definition));
        if (isAsyncBody)
            name = $"<AsyncCallable>{type}__{name}";
        return $"{type}{Arguments(method.Arguments.Take(arity))}__{name}{Arguments(method.Arguments.Skip(arity))}";
    }

    private static string PathOf(TypeDefinition type) => type switch
    {
        { DeclaringType: { } outer } => $"{PathOf(outer)}_{Plain(type.Name)}",
        { Namespace: "" } => Plain(type.Name),
        _ => $"{Plain(type.Namespace)}_{Plain(type.Name)}",
    };

    private static string? ShortNameOf(TypeDefinition type) => type.Namespace != "System" ? null : type.Name switch
    {
        "Boolean" => "Bool",
        "Byte" => "UInt8",
        "SByte" => "Int8",
        "Void" or "Decimal" => null,
        var name => TypeNames.Keywords.ContainsKey(name) ? name : null,
    };

    private string Arguments(IEnumerable<TypeReference> arguments) =>
        string.Join("__", arguments.Select(Argument)) is { Length: > 0 } list ? $"<{list}>" : "";

    private string Argument(TypeReference type) => type is not ArrayType && type.Resolve() is { IsValueType: true } definition
        ? TypesOf(definition.Module).NameOf(definition) + Arguments(GenericContext.ArgumentsOf(type))
        : Shared;
}
