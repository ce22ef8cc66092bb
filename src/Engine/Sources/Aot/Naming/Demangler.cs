using System.Text.RegularExpressions;
using DisasmDiff.Engine.Metadata;
using Mono.Cecil;

namespace DisasmDiff.Engine.Sources.Aot.Naming;

/// <summary>
/// Finds what a mangled name stands for. Its separators also occur inside names, so each method gives every reading that the
/// metadata allows, with where it ends.
/// </summary>
/// <param name="mangler">Has the names of what is in the modules.</param>
/// <param name="assemblies">Reads the modules.</param>
/// <param name="assemblyNames">Of all that the compiler could see.</param>
internal sealed partial class Demangler(Mangler mangler, AssemblySet assemblies, IEnumerable<string> assemblyNames)
{
    // Native AOT's CoreLib has no such class.
    private static readonly TypeReference SharedType = new("System", "__Canon", null, null);

    private readonly (string Prefix, string Name)[] modules =
        [.. assemblyNames.Distinct().Select(name => (Mangler.PrefixOf(name), name)).OrderByDescending(each => each.name.Length)];

    public Mangler Mangler => mangler;

    public TypeReference? Type(string text) => Types(text, 0).FirstOrDefault(each => each.End == text.Length).Type;

    public ClosedMethod? Method(string text) => Methods(text, 0).FirstOrDefault(each => each.End == text.Length).Method;

    public IEnumerable<(ClosedMethod Method, int End)> Methods(string text, int start) =>
        from owner in Types(text, start)
        where owner.Type is not ArrayType && Sees(text, owner.End, "__") && owner.Type.GetElementType() is TypeDefinition
        from method in mangler.MethodsOf((TypeDefinition)owner.Type.GetElementType()).At(text, owner.End + 2)
        from own in ArgumentList(text, method.End, method.Member.GenericParameters.Count)
        select (new ClosedMethod(method.Member, [.. GenericContext.ArgumentsOf(owner.Type), .. own.Types]), own.End);

    public IEnumerable<(TypeReference Type, int End)> Types(string text, int start) =>
        Sees(text, start, Mangler.Shared) ? [(SharedType, start + Mangler.Shared.Length)]
        : Arrays(text, start).Concat(Named(text, start)).Concat(Parameters(text, start)).Select(each => WithPointers(text, each));

    private static bool Sees(string text, int at, string word) => text.AsSpan(at).StartsWith(word, StringComparison.Ordinal);

    private static (TypeReference Type, int End) WithPointers(string text, (TypeReference Type, int End) read)
    {
        const string Pointer = "<Pointer>";
        return Sees(text, read.End, Pointer) ? WithPointers(text, (new PointerType(read.Type), read.End + Pointer.Length)) : read;
    }

    // Shared code's lookups have a type parameter's name, and then its argument in that code.
    private IEnumerable<(TypeReference Type, int End)> Parameters(string text, int start) =>
        Parameter().Match(text, start) is { Success: true } match && !modules.Any(module => Sees(text, start, module.Prefix))
            ? [(new TypeReference("", match.Groups["name"].Value, null, null), start + match.Length)]
            : [];

    [GeneratedRegex(@"\G(?<name>[A-Za-z][A-Za-z0-9]*|_\w+?_j__TPar)_"
        + @"(System___Canon|\w*(?<open><)((?<open><)|(?<-open>>)|\w)*?(?(open)(?!)))")]
    private static partial Regex Parameter();

    [GeneratedRegex(@"\G(?:(?:,|__)(\d{1,2}))?>")]
    private static partial Regex ArrayEnd();

    private IEnumerable<(TypeReference Type, int End)> Arrays(string text, int start) =>
        from head in (string[])["__Array<", "__MDArray<"]
        where Sees(text, start, head)
        from element in Types(text, start + head.Length)
        let end = ArrayEnd().Match(text, element.End)
        where end.Success
        let rank = end.Groups[1].Success ? int.Parse(end.Groups[1].ValueSpan, provider: null) : 1
        select ((TypeReference)new ArrayType(element.Type, rank), element.End + end.Length);

    // The primitive types are named without their module.
    private IEnumerable<(TypeReference Type, int End)> Named(string text, int start) =>
        from module in modules.Where(each => Sees(text, start, each.Prefix)).Select(each => assemblies.Find(each.Name))
            .Append(assemblies.CoreLibrary).OfType<ModuleDefinition>().Distinct()
        from type in mangler.TypesOf(module).At(text, start)
        from list in ArgumentList(text, type.End, type.Member.GenericParameters.Count)
        select (list.Types.IsEmpty ? type.Member : GenericContext.Close(type.Member, list.Types), list.End);

    // What is generic and has no list is the open definition.
    private IEnumerable<(ImmutableArray<TypeReference> Types, int End)> ArgumentList(string text, int start, int count) =>
        count > 0 && Sees(text, start, "<") ? Arguments(text, start + 1, count) : [([], start)];

    private IEnumerable<(ImmutableArray<TypeReference> Types, int End)> Arguments(string text, int start, int count) =>
        from first in Types(text, start)
        where Sees(text, first.End, count == 1 ? ">" : "__")
        from rest in count == 1 ? [([], first.End + 1)] : Arguments(text, first.End + 2, count - 1)
        select (rest.Types.Insert(0, first.Type), rest.End);
}
