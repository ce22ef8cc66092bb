namespace DisasmDiff.Patterns.Model;

/// <summary>Questions about where a single instruction passes control.</summary>
internal static class Transfers
{
    /// <summary>The place inside the method that it branches to, calls or takes the address of.</summary>
    public static LabelOperand? LocalTarget(this Instruction instruction) =>
        instruction.Operands is [.., LabelOperand label] ? label : null;

    public static bool IsTailCall(this Instruction instruction) => instruction.Flow switch
    {
        FlowKind.Jump => instruction.LocalTarget() is null,
        FlowKind.IndirectJump => instruction.TableTargets.IsEmpty,
        _ => false,
    };

    /// <summary>True for a call or tail call that leaves the method. A call to its own <c>finally</c> handler does not.</summary>
    public static bool IsCall(this Instruction instruction) =>
        instruction.Flow == FlowKind.Call ? instruction.LocalTarget() is null or { Offset: 0 } : instruction.IsTailCall();

    public static bool CallsWriteBarrier(this Instruction instruction) => instruction.Callee is
    {
        Kind: SymbolKind.Helper,
        Name: "CORINFO_HELP_ASSIGN_REF" or "CORINFO_HELP_CHECKED_ASSIGN_REF" or "CORINFO_HELP_ASSIGN_BYREF",
    };
}
