using Mono.Cecil;

namespace DisasmDiff.Engine.Metadata;

/// <summary>
/// The JIT folds read-only statics into code. If a static constructor can read a clock, a file or a random seed,
/// the same IL may give other code tomorrow.
/// </summary>
internal static class OutsideWorld
{
    private static readonly string[] SelfContainedNamespaces =
    [
        "System.Buffers", "System.Collections", "System.Linq", "System.Numerics", "System.Runtime.CompilerServices",
        "System.Runtime.Intrinsics", "System.Text", "System.Threading.Tasks",
    ];

    private static readonly HashSet<string> SelfContainedTypes =
    [
        .. TypeNames.Keywords.Keys,
        "Action", "Array", "AttributeTargets", "BitConverter", "Enum", "Func", "IComparable", "IDisposable", "IEquatable",
        "Index", "Interlocked", "IsVolatile", "Math", "MathF", "MemoryExtensions", "MemoryMarshal", "Nullable", "Range",
        "ReadOnlySpan", "RuntimeFieldHandle", "Span", "ValueTuple", "ValueType", "Volatile",
    ];

    // Within those, these go by a seed, an address, the host's CPU or the timing of threads. A string's hash has a seed, and
    // decides the order of the collections that are named here.
    private static readonly HashSet<string> UnsteadyTypes =
    [
        "ArrayPool", "ConcurrentBag", "ConcurrentDictionary", "Hashtable", "ImmutableDictionary", "ImmutableHashSet",
        "MemoryPool", "Parallel", "ParallelEnumerable", "TaskFactory", "TaskScheduler",
    ];

    private static readonly HashSet<string> UnsteadyMembers =
    [
        "AsPointer", "ContinueWith", "CpuId", "Delay", "get_CurrentId", "get_Id", "GetHashCode", "Run", "Shuffle",
    ];

    /// <summary>Judges by every type that the module mentions, so it errs towards true.</summary>
    public static bool MayReachStaticsOf(ModuleDefinition module) =>
        module.GetTypes().Any(type => type.Methods.Any(method => method.Name == ".cctor"))
        && (module.HasModuleReferences || !module.GetTypeReferences().All(IsSelfContained) || UsesChance(module));

    private static bool UsesChance(ModuleDefinition module) =>
        module.GetMemberReferences().Any(member => UnsteadyMembers.Contains(member.Name))
        || module.GetTypeReferences().Any(type => UnsteadyTypes.Contains(TypeNames.WithoutArity(type.Name)));

    private static bool IsSelfContained(TypeReference type) =>
        type.DeclaringType is { } outer ? IsSelfContained(outer)
        : type.Name.EndsWith("Attribute", StringComparison.Ordinal) || type.Name.EndsWith("Exception", StringComparison.Ordinal)
            || SelfContainedTypes.Contains(TypeNames.WithoutArity(type.Name))
            || type.Namespace == "System.Security.Permissions"
            || SelfContainedNamespaces.Any(name => type.Namespace.StartsWith(name, StringComparison.Ordinal));
}
