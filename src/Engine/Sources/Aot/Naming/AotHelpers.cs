using DisasmDiff.Engine.Sources.Jit.Naming;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Sources.Aot.Naming;

/// <summary>Gives the helpers of Native AOT and ReadyToRun the names of the JIT's, which rules and diffs go by.</summary>
internal static class AotHelpers
{
    private const string CastPrefix = "RhTypeCast_";

    // The JIT's name, then Native AOT's symbols and managed methods, and after a colon ReadyToRun's names.
    private static readonly string[] Table =
    [
        "THROW RhpThrowEx :Throw",
        "THROWEXACT RhpThrowExact :ThrowExact",
        "RETHROW RhpRethrow :Rethrow",
        "RNGCHKFAIL :RngChkFail",
        "OVERFLOW :Overflow",
        "THROWDIVZERO :ThrowDivZero",
        "THROWNULLREF :ThrowNullRef",
        "THROW_ARGUMENTEXCEPTION :ThrowArgument",
        "THROW_ARGUMENTOUTOFRANGEEXCEPTION :ThrowArgumentOutOfRange",
        "THROW_NOT_IMPLEMENTED :ThrowNotImplemented",
        "THROW_PLATFORM_NOT_SUPPORTED :ThrowPlatformNotSupported",
        "FAIL_FAST RhpFallbackFailFast :FailFast",
        "STACK_PROBE RhpStackProbe :StackProbe",
        "POLL_GC RhpGcPoll :GCPoll",
        "ASSIGN_REF :WriteBarrier",
        "CHECKED_ASSIGN_REF :CheckedWriteBarrier",
        "ASSIGN_BYREF :ByRefWriteBarrier",
        "BULK_WRITEBARRIER RhBulkMoveWithWriteBarrier RhBuffer_BulkMoveWithWriteBarrier :BulkWriteBarrier",
        "NEWFAST RhpNewFinalizable RhNewObject RuntimeExports.RhNewObject :NewObject :NewMaybeFrozenObject",
        "NEWARR_1_VC RhpNewArray",
        "NEWARR_1_DIRECT RhNewArray RuntimeExports.RhNewArray RhAllocateNewArray RhNewVariableSizeObject :NewArray",
        "NEWARR_1_MAYBEFROZEN :NewMaybeFrozenArray",
        "NEW_MDARR ArrayHelpers.NewObjArray ArrayHelpers.NewObjArrayRare :NewMultiDimArr :NewMultiDimArr_NonVarArg",
        "BOX RhBox RhBoxAny RuntimeExports.RhBox RuntimeExports.RhBoxAny :Box",
        "BOX_NULLABLE :Box_Nullable",
        "UNBOX RhUnbox2 RuntimeExports.RhUnbox2 :Unbox",
        "UNBOX_NULLABLE RhUnboxNullable RuntimeExports.RhUnboxNullable :Unbox_Nullable",
        "UNBOX_TYPETEST RuntimeExports.RhUnboxTypeTest :Unbox_TypeTest",
        "CHKCASTANY :CheckCastAny",
        "ISINSTANCEOFANY :CheckInstanceAny",
        "ARRADDR_ST RhpStelemRef :Stelem_Ref",
        "LDELEMA_REF RhpLdelemaRef :Ldelema_Ref",
        "MEMCPY memmove memcpy RhSpanHelpers_MemCopy :MemCpy",
        "MEMSET memset RhSpanHelpers_MemSet :MemSet",
        "MEMZERO RhpGcSafeZeroMemory RhSpanHelpers_MemZero :MemZero",
        "TYPEHANDLE_TO_RUNTIMETYPE LdTokenHelpers.GetRuntimeType :GetRuntimeTypeHandle :GetRuntimeType",
        "METHODDESC_TO_STUBRUNTIMEMETHOD :GetRuntimeMethodHandle",
        "FIELDDESC_TO_STUBRUNTIMEFIELD :GetRuntimeFieldHandle",
        "GET_GCSTATIC_BASE :GenericGcStaticBase",
        "GET_NONGCSTATIC_BASE :GenericNonGcStaticBase",
        "GET_GCTHREADSTATIC_BASE :GenericGcTlsBase",
        "GET_NONGCTHREADSTATIC_BASE :GenericNonGcTlsBase",
        "VIRTUAL_FUNC_PTR :VirtualFuncPtr",
        "DBL2INT_OVF :Dbl2IntOvf",
        "DBL2UINT_OVF :Dbl2UIntOvf",
        "DBL2LNG_OVF :Dbl2LngOvf",
        "DBL2ULNG_OVF :Dbl2ULngOvf",
        "DBLREM RhpDblRem fmod",
        "FLTREM RhpFltRem fmodf",
        "MON_ENTER :MonitorEnter",
        "MON_EXIT :MonitorExit",
        "JIT_PINVOKE_BEGIN RhpPInvoke :PInvokeBegin",
        "JIT_PINVOKE_END RhpPInvokeReturn :PInvokeEnd",
    ];

    private static readonly Dictionary<string, string> ByAlias = Table
        .Select(row => row.Split(' '))
        .SelectMany(names => names.Skip(1).Select(alias => (alias, HelperNames.Prefix + names[0])))
        .ToDictionary();

    /// <summary>A symbol that the runtime or the C library defines. One that is no helper of the JIT's keeps its name.</summary>
    public static Symbol OfNative(string name)
    {
        if (name == "RhNewString")
            return new(SymbolKind.Method, "System.String.FastAllocateString(int)");

        Symbol? cast = name.StartsWith(CastPrefix, StringComparison.Ordinal)
            ? OfManaged("TypeCast", name[CastPrefix.Length..])
            : null;
        return cast ?? HelperNames.OfNative(ByAlias.GetValueOrDefault(name, Printable.Escape(name)));
    }

    public static Symbol OfReadyToRun(string name) =>
        HelperNames.OfNative(ByAlias.GetValueOrDefault(":" + name) ?? $"{HelperNames.Prefix}{name.ToUpperInvariant()}");

    /// <summary>Null for a CoreLib method that is no helper.</summary>
    public static Symbol? OfManaged(string type, string method)
    {
        if (type == "TypeCast")
            return HelperNames.OfManaged("CastHelpers", method.Replace("CheckCast", "ChkCast", StringComparison.Ordinal));

        return ByAlias.TryGetValue($"{type}.{method}", out string? name)
            ? HelperNames.OfNative(name)
            : HelperNames.OfManaged(type, method);
    }
}
