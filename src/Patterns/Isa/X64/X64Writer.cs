using DisasmDiff.Patterns.Isa.Common;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Isa.X64;

internal sealed class X64Writer(Instruction instruction) : SegmentWriter(instruction)
{
    protected override void Write(Operand operand, int index)
    {
        switch (operand)
        {
            case RegisterOperand register:
                Add(register.Register);
                break;
            case ImmediateOperand immediate:
                Add(SegmentKind.Immediate, NumberText.Immediate(Instruction, immediate.Value, masksAreUnsigned: false));
                break;
            case SymbolOperand symbol:
                Add(symbol.Symbol);
                break;
            case MemoryOperand memory:
                Write(memory);
                break;
        }

        if (index == 0 && Instruction.Masking is { } masking)
        {
            Punctuation("{");
            Add(masking.Mask);
            Punctuation(masking.Zeroing ? "}{z}" : "}");
        }
    }

    private void Write(MemoryOperand memory)
    {
        if (!SizeIsImplied(memory) && SizeName(memory.Size) is { } size)
        {
            Add(SegmentKind.Keyword, size);
            Punctuation(" ");
        }

        if (memory.Segment is not null)
        {
            Add(memory.Segment);
            Punctuation(":");
        }

        Punctuation("[");
        WriteRegisters(memory);
        WriteDisplacement(memory);
        Punctuation("]");
        if (memory.Broadcast != 0)
            Add(SegmentKind.Keyword, $"{{1to{NumberText.Plain(memory.Broadcast)}}}");
    }

    private void WriteRegisters(MemoryOperand memory)
    {
        if (memory.Base is not null)
            Add(memory.Base);
        if (memory.Index is null)
            return;

        if (memory.Base is not null)
            Punctuation("+");
        Add(memory.Index);
        if (memory.Modifier is { Amount: > 0 } scale)
        {
            Punctuation("*");
            Add(SegmentKind.Immediate, NumberText.Plain(1 << scale.Amount));
        }
    }

    private void WriteDisplacement(MemoryOperand memory)
    {
        var followsRegister = memory.Base is not null || memory.Index is not null;
        if (memory.Symbol is not null)
        {
            if (followsRegister)
                Punctuation("+");
            Add(memory.Symbol);
        }
        else if (!followsRegister)
        {
            Add(SegmentKind.Immediate, NumberText.Plain((long?)memory.Address ?? memory.Displacement));
        }
        else if (memory.Displacement != 0)
        {
            Punctuation(memory.Displacement < 0 ? "-" : "+");
            Add(SegmentKind.Immediate, NumberText.Plain(Math.Abs(memory.Displacement)));
        }
    }

    /// <summary>The size goes unsaid when it is a code pointer's, or that of the first register operand.</summary>
    private bool SizeIsImplied(MemoryOperand memory)
    {
        if (Instruction.Flow is FlowKind.Call or FlowKind.IndirectJump)
            return true;
        if (Instruction.Mnemonic is "shl" or "shr" or "sar" or "rol" or "ror" or "rcl" or "rcr")
            return false;

        var register = Instruction.Operands.OfType<RegisterOperand>().FirstOrDefault()?.Register;
        return register is { Kind: not RegisterKind.Mask } && register.Bits == memory.Size * 8;
    }

    private static string? SizeName(int bytes) => bytes switch
    {
        1 => "byte ptr",
        2 => "word ptr",
        4 => "dword ptr",
        8 => "qword ptr",
        16 => "xmmword ptr",
        32 => "ymmword ptr",
        64 => "zmmword ptr",
        _ => null,
    };
}
