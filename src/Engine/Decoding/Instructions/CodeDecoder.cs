using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Decoding.Instructions;

/// <summary>Turns a method's code bytes into instructions. Safe to call from several threads.</summary>
internal static class CodeDecoder
{
    /// <summary>
    /// Every byte belongs to one instruction: what no decoder knows becomes <c>.inst</c> or <c>.byte</c>.
    /// Labels have no names until <see cref="Labels.Assign"/>.
    /// </summary>
    public static ImmutableArray<Instruction> Decode(
        Arch arch, ReadOnlySpan<byte> code, ulong address, X64Decoder decoder = X64Decoder.Iced)
    {
        var range = new CodeRange(address, code.Length);
        if (arch == Arch.Arm64)
            return Arm64Decoder.Decode(code, range);

        var instructions = IcedDecoder.Decode(code, range);
        return decoder == X64Decoder.Capstone ? CapstoneSpelling.Add(instructions, address) : instructions;
    }

    internal static Instruction RawByte(int offset, byte value) =>
        new(offset, [value], ".byte", [new ImmediateOperand(value)], FlowKind.Next);
}
