using System.Numerics;
using DisasmDiff.Patterns.Model;
using Iced.Intel;
using IcedInstruction = Iced.Intel.Instruction;
using IcedRegister = Iced.Intel.Register;
using MemoryOperand = DisasmDiff.Patterns.Model.MemoryOperand;
using Register = DisasmDiff.Patterns.Model.Register;

namespace DisasmDiff.Engine.Decoding.Instructions;

/// <summary>Carries Iced's operands over into the instruction model.</summary>
internal static class IcedOperands
{
    private static readonly RegisterOperand?[] Registers = new RegisterOperand?[byte.MaxValue + 1];
    private static readonly Modifier?[] Scales = [null, new("lsl", 1), new("lsl", 2), new("lsl", 3)];

    public static Operand Convert(in IcedInstruction decoded, int index, CodeRange range, FlowKind flow) =>
        decoded.GetOpKind(index) switch
        {
            OpKind.Register => OperandFor(decoded.GetOpRegister(index)),
            OpKind.NearBranch16 or OpKind.NearBranch32 or OpKind.NearBranch64 => range.Place(decoded.NearBranchTarget, flow),
            OpKind.Immediate32 => new ImmediateOperand((int)decoded.Immediate32),
            >= OpKind.Immediate8 and <= OpKind.Immediate32to64 => new ImmediateOperand((long)decoded.GetImmediate(index)),
            OpKind.Memory when decoded is { Mnemonic: Mnemonic.Lea, IsIPRelativeMemoryOperand: true }
                && range.Place(decoded.IPRelativeMemoryAddress, flow) is LabelOperand label => label,
            OpKind.Memory => Memory(decoded),

            // Besides string instructions, only the masked byte moves have an implied operand, and it is this one.
            _ => new MemoryOperand { Base = Convert(IcedRegister.RDI), Size = decoded.MemorySize.GetSize() },
        };

    public static Register? Convert(IcedRegister register) =>
        register == IcedRegister.None ? null : OperandFor(register).Register;

    public static KeywordOperand Rounding(RoundingControl rounding) => new(rounding switch
    {
        RoundingControl.RoundToNearest => "{rn-sae}",
        RoundingControl.RoundDown => "{rd-sae}",
        RoundingControl.RoundUp => "{ru-sae}",
        RoundingControl.RoundTowardZero => "{rz-sae}",
        _ => "{sae}",
    });

    private static MemoryOperand Memory(in IcedInstruction decoded)
    {
        var size = decoded.MemorySize.GetSize();
        var segment = decoded.SegmentPrefix is IcedRegister.FS or IcedRegister.GS ? Convert(decoded.SegmentPrefix) : null;
        var hasRegisters = !decoded.IsIPRelativeMemoryOperand
            && (decoded.MemoryBase != IcedRegister.None || decoded.MemoryIndex != IcedRegister.None);
        var isAddress = !hasRegisters && segment is null;
        return new MemoryOperand
        {
            Base = hasRegisters ? Convert(decoded.MemoryBase) : null,
            Index = Convert(decoded.MemoryIndex),
            Modifier = decoded.MemoryIndex == IcedRegister.None
                ? null
                : Scales[BitOperations.Log2((uint)decoded.MemoryIndexScale)],
            Displacement = isAddress ? 0 : hasRegisters ? (int)decoded.MemoryDisplacement32 : (long)decoded.MemoryDisplacement64,
            Address = isAddress ? decoded.MemoryDisplacement64 : null,
            Segment = segment,
            Size = size,
            Broadcast = decoded.IsBroadcast ? decoded.OpCode.MemorySize.GetSize() / size : 0,
        };
    }

    private static RegisterOperand OperandFor(IcedRegister register) =>
        Registers[(int)register] ??= new RegisterOperand(Describe(register));

    private static Register Describe(IcedRegister register)
    {
        var full = register.GetFullRegister();
        var kind = full switch
        {
            IcedRegister.RSP => RegisterKind.StackPointer,
            _ when full.IsGPR() => RegisterKind.General,
            _ when full.IsVectorRegister() => RegisterKind.Vector,
            _ when full.IsK() => RegisterKind.Mask,
            _ => RegisterKind.Other,
        };

        // Iced has r8l where Intel's manual and the JIT have r8b.
        var name = register is >= IcedRegister.R8L and <= IcedRegister.R15L ? $"{full}b" : register.ToString();
        var number = kind == RegisterKind.Other ? (int)full : full.GetNumber();
        return new Register(name.ToLowerInvariant(), kind, number, register.GetSize() * 8);
    }
}
