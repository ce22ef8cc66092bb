using DisasmDiff.Patterns.Isa.Common;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Isa.Arm64;

internal sealed class Arm64InstructionSet : InstructionSet
{
    public static Arm64InstructionSet Instance { get; } = new();

    public override Arch Arch => Arch.Arm64;

    public override RegisterSet FramePointers => RegisterSet.StackPointer | RegisterSet.General(29);

    public override int DirectCallBytes => 4;

    public override AddressBuilding AddressBuilding { get; } = new(3, DerivesAddresses: true, ReachesNearData: false);

    public override bool ArithmeticReadsMemory => false;

    public override RegisterEffects EffectsOf(Instruction instruction) => Arm64Effects.Of(instruction);

    public override bool IsZeroing(Instruction instruction) =>
        instruction is { Mnemonic: "movi", Operands: [_, ImmediateOperand { Value: 0 }] };

    public override SegmentWriter WriterFor(Instruction instruction) => new Arm64Writer(instruction);
}
