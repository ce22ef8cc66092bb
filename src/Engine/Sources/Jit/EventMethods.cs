using System.Reflection.Metadata;
using System.Text.RegularExpressions;
using DisasmDiff.Engine.Metadata;
using DisasmDiff.Engine.Sources.Jit.Probes;
using DisasmDiff.Patterns.Model;
using MethodDefinition = Mono.Cecil.MethodDefinition;
using TypeDefinition = Mono.Cecil.TypeDefinition;
using TypeReference = Mono.Cecil.TypeReference;

namespace DisasmDiff.Engine.Sources.Jit;

/// <summary>Finds the methods that the runtime's events name. Hold the assemblies' lock while using it.</summary>
internal sealed partial class EventMethods(InputModules input)
{
    private static readonly TypeNameParseOptions LongNames = new() { MaxNodes = 1000 };

    // IL's words for the types that it does not spell by name.
    private static readonly Dictionary<string, string> IlWords = new()
    {
        ["Boolean"] = "bool",
        ["Char"] = "wchar",
        ["SByte"] = "int8",
        ["Byte"] = "unsigned int8",
        ["Int16"] = "int16",
        ["UInt16"] = "unsigned int16",
        ["Int32"] = "int32",
        ["UInt32"] = "unsigned int32",
        ["Int64"] = "int64",
        ["UInt64"] = "unsigned int64",
        ["IntPtr"] = "int",
        ["UIntPtr"] = "unsigned int",
        ["Single"] = "float32",
        ["Double"] = "float64",
        ["Void"] = "void",
    };

    private readonly Dictionary<EventMethod, MethodDefinition[]> known = [];

    /// <summary>Its C# name or, for one with no metadata, the event's.</summary>
    public static string NameOf(EventMethod method, MethodDefinition? definition) => Printable.Line(definition is null
        ? $"{method.Type}.{method.Name}({string.Join(", ", ParametersOf(method.Signature))})"
        : MethodNames.Of(definition, [.. TypeOf(method)?.GetGenericArguments().Select(Spell) ?? []]));

    /// <summary>Several when they differ only in their number of type parameters, which an event leaves out.</summary>
    public MethodDefinition[] Candidates(EventMethod method)
    {
        if (known.TryGetValue(method, out var found))
            return found;

        TypeName? type = TypeOf(method);
        string? declared = type is { IsConstructedGenericType: true } ? type.GetGenericTypeDefinition().FullName : type?.FullName;
        string[] parameters = [.. ParametersOf(method.Signature).Select(each => Qualifiers().Replace(each, ""))];
        var best = TypesNamed(declared ?? method.Type).SelectMany(each => each.Methods)
            .Where(each => each.Name == method.Name && each.Parameters.Count == parameters.Length)
            .GroupBy(each => each.Parameters.Count(parameter => IlTextOf(parameter.ParameterType) == parameters[parameter.Index]))
            .MaxBy(fitting => fitting.Key);
        return known[method] = [.. best ?? Enumerable.Empty<MethodDefinition>()];
    }

    private static TypeName? TypeOf(EventMethod method) =>
        TypeName.TryParse(method.Type, out TypeName? type, LongNames) ? type : null;

    private static string Spell(TypeName type) =>
        type.IsArray ? $"{Spell(type.GetElementType())}[{new string(',', type.GetArrayRank() - 1)}]"
        : type.IsConstructedGenericType
            ? TypeNames.WithoutArity(type.GetGenericTypeDefinition().Name)
                + TypeNames.ArgumentList(type.GetGenericArguments().Select(Spell))
        : type.FullName == $"System.{type.Name}" ? TypeNames.Keywords.GetValueOrDefault(type.Name, type.Name)
        : type.Name;

    private static List<string> ParametersOf(string signature)
    {
        List<string> parameters = [];
        string rest = signature[(signature.IndexOf("  (", StringComparison.Ordinal) + 3)..].TrimEnd()[..^1];
        for (int comma; rest != ""; rest = comma < 0 ? "" : rest[(comma + 1)..])
            parameters.Add((comma = Brackets.IndexOutside(rest, ",", 0)) < 0 ? rest : rest[..comma]);
        return parameters;
    }

    private static string IlTextOf(TypeReference type) => type switch
    {
        Mono.Cecil.GenericParameter parameter => $"!{parameter.Position}",
        Mono.Cecil.GenericInstanceType generic =>
            $"{generic.Name}<{string.Join(',', generic.GenericArguments.Select(IlTextOf))}>",
        Mono.Cecil.TypeSpecification built =>
            IlTextOf(built.ElementType) + (built.IsArray ? "[]" : built.IsPointer ? "*" : built.IsByReference ? "&" : ""),
        _ => type.Namespace == "System" ? IlWords.GetValueOrDefault(type.Name, type.Name) : type.Name,
    };

    [GeneratedRegex(@"(class|value class|valuetype) |[\w`<>]+[./+](?=[\w<])|!(?=!)|(required|optional)_modifier [\w.]+ ")]
    private static partial Regex Qualifiers();

    private IEnumerable<TypeDefinition> TypesNamed(string name) =>
        input.Modules.Union(input.Assemblies.Loaded).Select(module => module.GetType(name.Replace('+', '/')))
            .OfType<TypeDefinition>();
}
