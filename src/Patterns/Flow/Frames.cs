using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Flow;

/// <summary>The instructions with which the JIT opens and closes a stack frame.</summary>
internal static class Frames
{
    private static readonly RegisterSet Arm64Saved = RegisterSet.General(19, 30) | RegisterSet.Vectors(8, 15);

    // Windows saves these vector registers; System V saves none.
    private static readonly RegisterSet X64SavedVectors = RegisterSet.Vectors(6, 15);

    /// <summary>The stack pointer and the frame pointer.</summary>
    public static RegisterSet Pointers(Arch arch) => RegisterSet.StackPointer | RegisterSet.General(arch == Arch.Arm64 ? 29 : 5);

    /// <summary>True for an instruction that can be the first of a prolog.</summary>
    public static bool Opens(Instruction instruction, Arch arch) => instruction switch
    {
        { Mnemonic: "push" or "hint" or "paciasp" or "pacibsp" or "bti" } => true,
        { Mnemonic: "sub" } => SetsStackPointer(instruction),
        _ => Saves(instruction, arch),
    };

    public static int EpilogLength(ReadOnlySpan<Instruction> block, Arch arch)
    {
        int length = 1;
        while (length < block.Length && Closes(block[^(length + 1)], arch))
            length++;
        return length;
    }

    private static bool SetsStackPointer(Instruction instruction) =>
        instruction.Operands is [RegisterOperand { Register.Kind: RegisterKind.StackPointer }, ..];

    private static bool Saves(Instruction instruction, Arch arch) => arch == Arch.Arm64
        ? instruction.Mnemonic is "stp" or "str" && MovesWithStack(instruction, Arm64Saved)
        : instruction is { Mnemonic: "movaps" or "vmovaps", Operands: [MemoryOperand, _] }
            && MovesWithStack(instruction, X64SavedVectors);

    private static bool Closes(Instruction instruction, Arch arch) => instruction switch
    {
        { Mnemonic: "pop" or "leave" or "vzeroupper" or "hint" or "autiasp" or "autibsp" } => true,

        // The size of a large Arm64 frame doesn't fit in an add, so it goes through a scratch register.
        { Mnemonic: "mov" or "movk", Operands: [RegisterOperand { Register.Name: "x17" }, ImmediateOperand] } => true,
        { Mnemonic: "add" or "sub" or "mov" or "lea" } => SetsStackPointer(instruction),
        { Mnemonic: "ldp" or "ldr" } => MovesWithStack(instruction, Arm64Saved),
        { Mnemonic: "movaps" or "vmovaps", Operands: [_, MemoryOperand] } =>
            arch == Arch.X64 && MovesWithStack(instruction, X64SavedVectors),
        _ => false,
    };

    private static bool MovesWithStack(Instruction instruction, RegisterSet saved) =>
        instruction.Operands.All(operand => operand switch
        {
            RegisterOperand register => saved.Contains(register.Register),
            MemoryOperand memory => memory.Base?.Kind == RegisterKind.StackPointer,
            _ => false,
        });
}
