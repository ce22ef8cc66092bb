using DisasmDiff.Patterns.Isa.Common;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Isa.X64;

internal sealed class X64InstructionSet : InstructionSet
{
    private static readonly HashSet<string> ZeroIdioms = Words.Of("xor sub pxor xorps xorpd vpxor vpxord vpxorq vxorps vxorpd");

    public static X64InstructionSet Instance { get; } = new();

    public override Arch Arch => Arch.X64;

    public override RegisterSet FramePointers => RegisterSet.StackPointer | RegisterSet.General(5);

    public override int DirectCallBytes => 5;

    public override AddressBuilding AddressBuilding { get; } = new(1, DerivesAddresses: false, ReachesNearData: true);

    public override bool ArithmeticReadsMemory => true;

    public override RegisterEffects EffectsOf(Instruction instruction) => X64Effects.Of(instruction);

    public override bool IsZeroing(Instruction instruction) =>
        instruction.Operands is [.., RegisterOperand left, RegisterOperand right]
        && left.Register == right.Register
        && ZeroIdioms.Contains(instruction.Mnemonic);

    public override SegmentWriter WriterFor(Instruction instruction) => new X64Writer(instruction);

    public override string RemarkOn(Instruction instruction) =>
        instruction is { Mnemonic: "nop", Bytes.Length: > 1 and var length } ? $" ({length} bytes)" : "";
}
