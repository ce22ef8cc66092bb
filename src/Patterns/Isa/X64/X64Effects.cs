using DisasmDiff.Patterns.Model;
using Iced.Intel;
using IcedRegister = Iced.Intel.Register;
using Instruction = DisasmDiff.Patterns.Model.Instruction;

namespace DisasmDiff.Patterns.Isa.X64;

/// <summary>x64 register effects, which Iced knows from an instruction's bytes.</summary>
internal sealed class X64Effects : CodeReader
{
    private static readonly RegisterSet Everything = RegisterSet.General(0, 31) | RegisterSet.Vectors(0, 31)
        | RegisterSet.Masks(0, 7) | RegisterSet.Flags;

    [ThreadStatic]
    private static X64Effects? ofThisThread;

    private readonly InstructionInfoFactory factory = new();
    private readonly Decoder decoder;
    private ImmutableArray<byte> bytes;
    private int position;

    private X64Effects() => decoder = Decoder.Create(64, this);

    public static RegisterEffects Of(Instruction instruction) => (ofThisThread ??= new()).Find(instruction);

    public override int ReadByte() => position < bytes.Length ? bytes[position++] : -1;

    private static RegisterEffects With(RegisterEffects effects, UsedRegister used)
    {
        RegisterSet register = SetOf(used.Register.GetFullRegister());
        bool keepsRest = used.Register.IsGPR8() || used.Register.IsGPR16();
        return used.Access switch
        {
            OpAccess.Read or OpAccess.CondRead => effects.Reading(register),
            OpAccess.Write when !keepsRest => effects.Writing(register),
            _ => effects.Updating(register),
        };
    }

    private static RegisterSet SetOf(IcedRegister full) => full switch
    {
        IcedRegister.RSP => RegisterSet.StackPointer,
        _ when full.IsGPR() => RegisterSet.General(full.GetNumber()),
        _ when full.IsVectorRegister() => RegisterSet.Vectors(full.GetNumber(), full.GetNumber()),
        _ when full.IsK() => RegisterSet.Masks(full.GetNumber(), full.GetNumber()),
        _ => RegisterSet.None,
    };

    private RegisterEffects Find(Instruction instruction)
    {
        // Nothing is known of an undecoded byte, so no value may be assumed to survive it.
        if (instruction.Mnemonic == ".byte")
            return new RegisterEffects(Everything, Everything);

        // It clears only halves that the JIT keeps nothing in at that point.
        if (instruction.Mnemonic == "vzeroupper")
            return default;

        (bytes, position) = (X64StandIns.Find(instruction.Bytes.AsSpan()) is var (_, other) ? [.. other] : instruction.Bytes, 0);
        decoder.Decode(out var decoded);
        ref readonly InstructionInfo info = ref factory.GetInfo(decoded, InstructionInfoOptions.NoMemoryUsage);
        var effects = new RegisterEffects(
            decoded.RflagsRead == RflagsBits.None ? RegisterSet.None : RegisterSet.Flags,
            decoded.RflagsModified == RflagsBits.None ? RegisterSet.None : RegisterSet.Flags);

        // A call leaves the stack pointer as it found it.
        bool restoresStack = instruction.Flow is FlowKind.Call or FlowKind.Return;
        foreach (UsedRegister used in info.GetUsedRegisters())
        {
            if (!(restoresStack && used is { Register: IcedRegister.RSP, Access: OpAccess.ReadWrite }))
                effects = With(effects, used);
        }

        for (int i = 0; i < decoded.OpCount; i++)
        {
            if (decoded.GetOpKind(i) < OpKind.MemorySegSI || info.GetOpAccess(i) is OpAccess.None or OpAccess.NoMemAccess)
                continue;

            OpAccess access = info.GetOpAccess(i);
            effects = effects with
            {
                ReadsMemory = effects.ReadsMemory || access is not (OpAccess.Write or OpAccess.CondWrite),
                WritesMemory = effects.WritesMemory || access is not (OpAccess.Read or OpAccess.CondRead),
            };
        }

        return effects;
    }
}
