using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Decoding;

/// <summary>
/// A <c>mov</c> of an immediate into a register, and on Arm64 the <c>movk</c> instructions that finish its value.
/// </summary>
internal readonly record struct ConstantRun(Register Register, ulong Value, int Length)
{
    public static ConstantRun? At(ImmutableArray<Instruction> code, int index)
    {
        if (code[index] is not { Mnemonic: "mov", Operands: [RegisterOperand target, ImmediateOperand first] }
            || target.Register.Kind != RegisterKind.General)
        {
            return null;
        }

        ulong value = (ulong)first.Value;
        int end = index + 1;
        for (; end < code.Length; end++)
        {
            if (code[end] is not { Mnemonic: "movk", Operands: [RegisterOperand next, ImmediateOperand part] } || next != target)
                break;

            int shift = part.Modifier?.Amount ?? 0;
            value = value & ~(0xFFFFUL << shift) | (ulong)part.Value << shift;
        }

        return new ConstantRun(target.Register, target.Register.Bits == 64 ? value : (uint)value, end - index);
    }
}
