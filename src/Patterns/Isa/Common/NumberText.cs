using System.Globalization;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Isa.Common;

/// <summary>Chooses between decimal and hexadecimal: counts and offsets read best in one, bit patterns in the other.</summary>
internal static class NumberText
{
    private const int SmallestHex = 4096;

    private static readonly HashSet<string> BitwiseMnemonics =
    [
        "and", "ands", "orr", "eor", "tst", "bic", "movk", "movi", "mvni", "or", "xor", "test",
        "pshufd", "vpshufd", "pshuflw", "vpshuflw", "pshufhw", "vpshufhw", "shufps", "vshufps", "insertps", "vinsertps",
        "vpermq", "vpermpd", "vpermilps", "vperm2i128", "vperm2f128", "vpternlogd", "vpternlogq", "dpps", "vdpps", ".inst",
        ".byte", "dupm",
    ];

    public static string Plain(long value) => value switch
    {
        > -SmallestHex and < SmallestHex => value.ToString(CultureInfo.InvariantCulture),
        < 0 and >= int.MinValue => "-" + Hex((ulong)-value),
        _ => Hex((ulong)value),
    };

    public static string Immediate(Instruction instruction, long value, bool masksAreUnsigned)
    {
        if (instruction.Mnemonic == ".inst")
            return "0x" + value.ToString("x8", CultureInfo.InvariantCulture);

        var isMask = BitwiseMnemonics.Contains(instruction.Mnemonic);
        if (isMask && (value > 9 || (value < 0 && masksAreUnsigned)))
            return Hex((ulong)value);

        // A multiplier or a mask is known by its 32 bits (0xcccccccd), not by its negation.
        var isPattern = isMask || instruction.Mnemonic is "mov" or "imul";
        return isPattern && value <= -SmallestHex && WritesWord(instruction) ? Hex((uint)value) : Plain(value);
    }

    public static string Float(double value)
    {
        var text = value.ToString("R", CultureInfo.InvariantCulture);
        return double.IsInteger(value) ? text + ".0" : text;
    }

    public static string Hex(ulong value) => "0x" + value.ToString("x", CultureInfo.InvariantCulture);

    private static bool WritesWord(Instruction instruction) =>
        instruction.Operands[0] is RegisterOperand { Register.Bits: 32 } or MemoryOperand { Size: 4 };
}
