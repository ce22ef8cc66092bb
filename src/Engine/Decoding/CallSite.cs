using DisasmDiff.Patterns.Flow;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Decoding;

/// <summary>A call or tail call, with the addresses in its first two arguments, or 0.</summary>
internal sealed record CallSite(int Index, CallTarget Target, ulong First, ulong Second, Symbol? Callee)
{
    public bool FindsStatics => IsHelper("STATIC_BASE") || IsHelper("CLASSINIT");

    public bool LooksUp => IsHelper("RUNTIMEHANDLE_");

    public static CallSite At(ControlFlow flow, int index, KnownAddresses known, Func<CallTarget, Symbol?> name)
    {
        CallTarget target = known.TargetOf(flow.Instructions[index]);
        (Register first, Register second) = flow.Convention.FirstArguments;
        return new(index, target, known.In(first), known.In(second), name(target));
    }

    public bool IsHelper(string part) =>
        Callee is { Kind: SymbolKind.Helper } && Callee.Name.Contains(part, StringComparison.Ordinal);
}
