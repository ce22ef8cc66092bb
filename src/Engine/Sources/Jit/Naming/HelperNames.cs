using DisasmDiff.Patterns.Model;
using Mono.Cecil;

namespace DisasmDiff.Engine.Sources.Jit.Naming;

/// <summary>Gives each JIT helper one name on all versions, although many have been renamed or rewritten in C#.</summary>
internal static class HelperNames
{
    public const string Prefix = "CORINFO_HELP_";

    // The helper's name, then what it has been called: a native name, or a CoreLib class and method.
    private static readonly string[] Table =
    [
        "RNGCHKFAIL ThrowHelpers.ThrowIndexOutOfRangeException",
        "OVERFLOW ThrowHelpers.ThrowOverflowException",
        "THROWDIVZERO ThrowHelpers.ThrowDivideByZeroException",
        "THROWNULLREF ThrowHelpers.ThrowNullReferenceException",
        "VERIFICATION ThrowHelpers.ThrowVerificationException",
        "THROW_ARGUMENTEXCEPTION ThrowHelpers.ThrowArgumentException",
        "THROW_ARGUMENTOUTOFRANGEEXCEPTION ThrowHelpers.ThrowArgumentOutOfRangeException",
        "THROW_NOT_IMPLEMENTED ThrowHelpers.ThrowNotImplementedException",
        "THROW_PLATFORM_NOT_SUPPORTED ThrowHelpers.ThrowPlatformNotSupportedException",
        "THROW_TYPE_NOT_SUPPORTED ThrowHelpers.ThrowTypeNotSupportedException",
        "THROW IL_Throw",
        "RETHROW IL_Rethrow",
        "FAIL_FAST JIT_FailFast",
        "STACK_PROBE JIT_StackProbe",
        "ASSIGN_REF JIT_WriteBarrier JIT_WriteBarrier_Callable RhpAssignRef RhpAssignRefArm64",
        "CHECKED_ASSIGN_REF JIT_CheckedWriteBarrier RhpCheckedAssignRef RhpCheckedAssignRefArm64",
        "ASSIGN_BYREF JIT_ByRefWriteBarrier RhpByRefAssignRef RhpByRefAssignRefArm64",
        "BULK_WRITEBARRIER Buffer.BulkMoveWithWriteBarrier",
        "NEWSFAST RhpNewFast",
        "NEWFAST RhpNew",
        "NEWARR_1_VC RhpNewArrayFast",
        "NEWARR_1_OBJ NEWARR_1_PTR RhpNewPtrArrayFast",
        "NEWARR_1_DIRECT RhpNewVariableSizeObject",
        "NEW_MDARR NEW_MDARR_NONVARARG Array.CreateInstanceMDArray Array.Ctor",
        "BOX CastHelpers.Box",
        "BOX_NULLABLE CastHelpers.Box_Nullable",
        "UNBOX CastHelpers.Unbox",
        "UNBOX_NULLABLE CastHelpers.Unbox_Nullable",
        "UNBOX_TYPETEST CastHelpers.Unbox_TypeTest",
        "ISINSTANCEOFANY ISINSTANCEOFARRAY CastHelpers.IsInstanceOfAny",
        "ISINSTANCEOFCLASS CastHelpers.IsInstanceOfClass",
        "ISINSTANCEOFINTERFACE CastHelpers.IsInstanceOfInterface",
        "CHKCASTANY CHKCASTARRAY CastHelpers.ChkCastAny",
        "CHKCASTCLASS CastHelpers.ChkCastClass",
        "CHKCASTCLASS_SPECIAL CastHelpers.ChkCastClassSpecial",
        "CHKCASTINTERFACE CastHelpers.ChkCastInterface",
        "ARRADDR_ST CastHelpers.StelemRef",
        "LDELEMA_REF CastHelpers.LdelemaRef",
        "MEMCPY SpanHelpers.Memmove",
        "MEMSET SpanHelpers.Fill",
        "MEMZERO SpanHelpers.ClearWithoutReferences",
        "INITCLASS InitHelpers.InitClass",
        "INITINSTCLASS InitHelpers.InitInstantiatedClass",
        "GET_GCSTATIC_BASE StaticsHelpers.GetGCStaticBase",
        "GET_NONGCSTATIC_BASE StaticsHelpers.GetNonGCStaticBase",
        "GETDYNAMIC_GCSTATIC_BASE StaticsHelpers.GetDynamicGCStaticBase",
        "GETDYNAMIC_NONGCSTATIC_BASE StaticsHelpers.GetDynamicNonGCStaticBase",
        "GET_GCTHREADSTATIC_BASE StaticsHelpers.GetGCThreadStaticBase",
        "GET_NONGCTHREADSTATIC_BASE StaticsHelpers.GetNonGCThreadStaticBase",
        "GETDYNAMIC_GCTHREADSTATIC_BASE StaticsHelpers.GetDynamicGCThreadStaticBase",
        "GETDYNAMIC_NONGCTHREADSTATIC_BASE StaticsHelpers.GetDynamicNonGCThreadStaticBase",
        "GETDYNAMIC_GCTHREADSTATIC_BASE_NOCTOR_OPTIMIZED StaticsHelpers.GetOptimizedGCThreadStaticBase",
        "GETDYNAMIC_NONGCTHREADSTATIC_BASE_NOCTOR_OPTIMIZED StaticsHelpers.GetOptimizedNonGCThreadStaticBase",
        "RUNTIMEHANDLE_METHOD GenericsHelpers.Method GenericsHelpers.MethodWithSlotAndModule",
        "RUNTIMEHANDLE_CLASS GenericsHelpers.Class GenericsHelpers.ClassWithSlotAndModule",
        "VIRTUAL_FUNC_PTR VirtualDispatchHelpers.VirtualFunctionPointer",
        "TYPEHANDLE_TO_RUNTIMETYPE RuntimeTypeHandle.GetRuntimeTypeFromHandle",
        "TYPEHANDLE_TO_RUNTIMETYPE_MAYBENULL RuntimeTypeHandle.GetRuntimeTypeFromHandleMaybeNull",
        "STRCNS String.StrCns",
        "POLL_GC Thread.PollGC",
    ];

    private static readonly Dictionary<string, string> ByAlias = Table
        .Select(row => row.Split(' '))
        .SelectMany(names => names.Skip(1).Select(alias => (alias, names[0])))
        .ToDictionary();

    private static readonly HashSet<string> ManagedClasses = [.. ByAlias.Keys.Select(alias => alias.Split('.')[0])];

    public static Symbol OfNative(string name)
    {
        string bare = name.StartsWith(Prefix, StringComparison.Ordinal) ? name[Prefix.Length..] : name;
        return Helper(ByAlias.TryGetValue(bare, out string? alias) ? Prefix + alias : name);
    }

    /// <summary>Null for a CoreLib method that is no helper.</summary>
    public static Symbol? OfManaged(string type, string method) =>
        ByAlias.TryGetValue($"{type}.{method}", out string? name) ? Helper(Prefix + name) : null;

    /// <summary>The methods of a CoreLib that are helpers.</summary>
    public static IEnumerable<MethodDefinition> ManagedIn(ModuleDefinition coreLibrary) => coreLibrary.Types
        .Where(type => ManagedClasses.Contains(type.Name))
        .SelectMany(type => type.Methods)
        .Where(method => method is { HasBody: true, IsStatic: true, HasGenericParameters: false })
        .Where(method => OfManaged(method.DeclaringType.Name, method.Name) is not null);

    private static Symbol Helper(string name) => new(SymbolKind.Helper, name)
    {
        NeverReturns = name.Contains("THROW", StringComparison.Ordinal)
            || name is Prefix + "RNGCHKFAIL" or Prefix + "OVERFLOW" or Prefix + "FAIL_FAST" or Prefix + "VERIFICATION",
    };
}
