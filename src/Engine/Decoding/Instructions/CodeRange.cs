using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Decoding.Instructions;

/// <summary>Where a method's code lies in its process.</summary>
internal readonly record struct CodeRange(ulong Start, int Length)
{
    /// <summary>A label for a place inside the method, otherwise its address.</summary>
    public Operand Place(ulong target, FlowKind flow)
    {
        var offset = target - Start;

        // A call into the method reaches a finally handler, but a call to its start is recursion, which has a name.
        var isInside = offset < (ulong)Length && !(flow == FlowKind.Call && offset == 0);
        return isInside ? new LabelOperand((int)offset, "") : new AddressOperand(target);
    }
}
