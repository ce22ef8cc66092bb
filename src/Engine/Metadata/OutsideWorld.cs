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
        "Comparison", "Convert", "EventArgs", "FormattableString", "Half", "Int128", "Lazy", "Lock", "Memory", "Monitor",
        "Predicate",
        "ReadOnlyMemory", "RuntimeTypeHandle", "StringComparer", "TimeSpan", "Tuple", "UInt128", "Version",
    ];

    // Of other types, only these. The probe's culture is always the invariant one.
    private static readonly HashSet<string> SelfContainedMembers =
    [
        "Type.GetTypeFromHandle", "Type.op_Equality", "Type.op_Inequality", "Type.get_IsValueType", "Type.get_FullName",
        "Type.EmptyTypes", "MemberInfo.get_Name", "CultureInfo.get_InvariantCulture", "DateTime..ctor", "DateTime.get_Ticks",
        "DateTime.MinValue", "DateTime.MaxValue", "Guid..ctor", "Guid.Empty", "Delegate.Combine", "Delegate.Remove",
        "ConcurrentDictionary..ctor", "Environment.get_NewLine",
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

    /// <summary>
    /// Follows all that the classes' static constructors might call in the user's modules, and errs towards true. Any virtual
    /// method of a type that they mention counts as called.
    /// </summary>
    public static bool MayReachStaticsOf(IEnumerable<TypeDefinition> classes, Func<ModuleDefinition, bool> isUsers)
    {
        Queue<MethodDefinition> pending = [];
        HashSet<IMemberDefinition> seen = [];
        void Add(IEnumerable<MethodDefinition> methods)
        {
            foreach (MethodDefinition method in methods.Where(seen.Add))
                pending.Enqueue(method);
        }

        void Mention(TypeReference? type)
        {
            foreach (TypeReference argument in (type as GenericInstanceType)?.GenericArguments ?? [])
                Mention(argument);
            if (type?.GetElementType().Resolve() is not { } definition || !isUsers(definition.Module) || !seen.Add(definition))
                return;

            // Only a collection calls an override of GetHashCode unseen, and the order of those that are allowed owes it nothing.
            Add(definition.Methods.Where(
                each => each.Name == ".cctor" || ((each.IsVirtual || each.HasOverrides) && each.Name != "GetHashCode")));
            Mention(definition.BaseType);
            foreach (InterfaceImplementation implemented in definition.Interfaces)
                Mention(implemented.InterfaceType);
        }

        bool Reaches(MemberReference member)
        {
            Mention(member as TypeReference ?? member.DeclaringType);
            foreach (TypeReference argument in (member as GenericInstanceMethod)?.GenericArguments ?? [])
                Mention(argument);
            if (member is TypeReference || member.DeclaringType is ArrayType)
                return false;
            if (member.Name == "GetHashCode" || member.Resolve() is not { } definition)
                return true;
            if (!isUsers(definition.DeclaringType.Module))
                return !IsSelfContained(member);

            Add(definition is MethodDefinition method ? [method] : []);
            return false;
        }

        Add(classes.Where(type => isUsers(type.Module)).SelectMany(type => type.Methods)
            .Where(method => method.Name == ".cctor"));
        while (pending.TryDequeue(out MethodDefinition? method))
        {
            bool isOutside = method.HasBody
                ? method.Body.Instructions.Any(
                    step => step.Operand is CallSite || (step.Operand is MemberReference member && Reaches(member)))
                : !method.IsAbstract && !method.IsRuntime;
            if (isOutside)
                return true;
        }

        return false;
    }

    private static bool IsSelfContained(MemberReference member)
    {
        TypeReference type = member.DeclaringType.GetElementType();
        string name = TypeNames.WithoutArity(type.Name);
        return SelfContainedMembers.Contains($"{name}.{member.Name}")
            || (IsSelfContained(type) && !UnsteadyTypes.Contains(name) && !UnsteadyMembers.Contains(member.Name));
    }

    private static bool IsSelfContained(TypeReference type) =>
        type.DeclaringType is { } outer ? IsSelfContained(outer)
        : type.Name.EndsWith("Attribute", StringComparison.Ordinal) || type.Name.EndsWith("Exception", StringComparison.Ordinal)
            || SelfContainedTypes.Contains(TypeNames.WithoutArity(type.Name))
            || (type.Namespace != "System.Linq.Expressions"
                && SelfContainedNamespaces.Any(name => type.Namespace.StartsWith(name, StringComparison.Ordinal)));
}
