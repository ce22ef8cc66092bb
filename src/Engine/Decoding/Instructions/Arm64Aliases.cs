using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Decoding.Instructions;

/// <summary>The aliases that the Arm manual prefers and Capstone 4 doesn't print.</summary>
internal static class Arm64Aliases
{
    public static Instruction Prefer(Instruction instruction) => (instruction.Mnemonic, instruction.Operands) switch
    {
        ("movz" or "mov", [RegisterOperand to, ImmediateOperand part]) => Move(instruction, to, Shifted(part)),
        ("movn", [RegisterOperand to, ImmediateOperand part]) => Move(instruction, to, ~Shifted(part)),
        ("orr", [RegisterOperand to, RegisterOperand { Register.Kind: RegisterKind.Zero }, ImmediateOperand mask]) =>
            Move(instruction, to, mask.Value),
        ("ins", _)
            or ("umov", [_, RegisterOperand { Arrangement: "s" or "d" }])
            or ("dup", [RegisterOperand { Arrangement: null }, _]) => instruction with { Mnemonic = "mov" },
        _ => instruction,
    };

    private static long Shifted(ImmediateOperand part) => part.Value << (part.Modifier?.Amount ?? 0);

    private static Instruction Move(Instruction instruction, RegisterOperand to, long value) =>
        instruction with { Mnemonic = "mov", Operands = [to, new ImmediateOperand(to.Register.Bits == 32 ? (int)value : value)] };
}
