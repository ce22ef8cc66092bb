using DisasmDiff.Patterns.Model;
using Gee.External.Capstone;
using Gee.External.Capstone.X86;

namespace DisasmDiff.Engine.Decoding.Instructions;

/// <summary>Capstone's text for x64 instructions. The typed operands stay Iced's, so names and rules work as ever.</summary>
internal static class CapstoneSpelling
{
    /// <summary>An instruction that Capstone refuses, or gives another length, keeps Iced's text.</summary>
    public static ImmutableArray<Instruction> Add(ImmutableArray<Instruction> instructions, ulong address)
    {
        using var capstone = CapstoneDisassembler.CreateX86Disassembler(X86DisassembleMode.Bit64);
        return [.. instructions.Select(instruction => instruction with { Spelling = Spell(capstone, instruction, address) })];
    }

    private static Spelling? Spell(CapstoneX86Disassembler capstone, Instruction instruction, ulong address)
    {
        if (capstone.Disassemble([.. instruction.Bytes], (long)address + instruction.Offset, 1) is not [var decoded]
            || decoded.Bytes.Length != instruction.Bytes.Length)
        {
            return null;
        }

        var operands = decoded.Operand.Split(',', StringSplitOptions.TrimEntries | StringSplitOptions.RemoveEmptyEntries);
        return new Spelling(decoded.Mnemonic, [.. operands]);
    }
}
