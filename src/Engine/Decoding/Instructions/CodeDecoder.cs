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
        Arch arch, ReadOnlySpan<byte> code, ulong address, X64Decoder decoder = X64Decoder.Iced) =>
        For(arch).Decode(code, new CodeRange(address, code.Length), decoder);

    /// <summary>Makes it quicker to decode many methods one by one, on a CPU that has words for the second decoder.</summary>
    public static void Prepare(CpuProfile cpu, IEnumerable<byte[]> methods)
    {
        if (cpu.Has("sha3"))
            SecondDecoder.Learn(methods.SelectMany(code => Arm64Decoder.RefusedIn(code)));
    }

    public static bool KnowsMnemonic(Arch arch, string mnemonic) => For(arch).KnowsMnemonic(mnemonic);

    internal static Instruction RawByte(int offset, byte value) =>
        new(offset, [value], ".byte", [new ImmediateOperand(value)], FlowKind.Next);

    private static IDecoder For(Arch arch) => arch switch { Arch.Arm64 => new Arm64Decoder(), _ => new IcedDecoder() };
}
