using Mono.Cecil;

namespace DisasmDiff.Engine.Metadata;

/// <summary>
/// Remembers what every <see cref="InlineWalk"/> asks about the same members. A library takes a walk for each method that has a
/// virtual call.
/// </summary>
internal sealed class KnownMembers
{
    private readonly Dictionary<MemberReference, IMemberDefinition?> resolved = [];
    private readonly Dictionary<MethodDefinition, bool> inlinable = [];
    private readonly Dictionary<(MethodDefinition, string), string> names = [];
    private readonly Dictionary<TypeDefinition, (string Name, MethodDefinition Method)[]> overrides = [];
    private readonly Dictionary<TypeDefinition, bool> constructedOnUse = [];

    public IMemberDefinition? Resolve(MemberReference member) => Memo(resolved, member, each => each.Resolve());

    public bool MayBeInlined(MethodDefinition method) => Memo(inlinable, method, InlineWalk.MayBeInlined);

    /// <summary>Whether a call of any of its methods runs its static constructor.</summary>
    public bool IsConstructedOnUse(TypeDefinition type) =>
        Memo(constructedOnUse, type, each => !each.IsBeforeFieldInit && each.Methods.Any(method => method.Name == ".cctor"));

    /// <summary>The type's own virtual methods that are not generic, with their simple names.</summary>
    public (string Name, MethodDefinition Method)[] OverridesIn(TypeDefinition type) => Memo(overrides, type, each =>
    [
        .. each.Methods.Where(method => method is { IsVirtual: true, HasGenericParameters: false })
            .Select(method => (MethodNames.Simple(method), method)),
    ]);

    public string NameOf(ClosedMethod method) => Memo(names, (method.Definition, KeyOf(method.Arguments)), _ => method.Name);

    /// <summary>Equal for equal lists of types.</summary>
    public static string KeyOf(ImmutableArray<TypeReference> types) => types switch
    {
        [] => "",
        [var only] => only.FullName,
        _ => string.Join('|', types),
    };

    private static TValue Memo<TKey, TValue>(Dictionary<TKey, TValue> known, TKey key, Func<TKey, TValue> find)
        where TKey : notnull =>
        known.TryGetValue(key, out TValue? value) ? value : known[key] = find(key);
}
