using Text = (string Mnemonic, string Operands);

namespace DisasmDiff.Engine.Decoding.Instructions;

/// <summary>Decodes the instructions from after Armv8.0 that the JIT emits and Capstone 4 refuses or calls <c>hint</c>.</summary>
internal static class Arm64Extensions
{
    private static readonly (uint Mask, uint Value, Func<Word, Text?> Decode)[] Forms =
    [
        (0x3ffffc00, 0x38bfc000, word => ("ldapr" + word.SizeSuffix, $"{word.Data(0)}, [{word.Base}]")),
        (0x3f200c00, 0x38200000, ReadModifyWrite),
        (0x3fa07c00, 0x08a07c00, word => (CompareAndSwap("cas", word) + word.SizeSuffix, Exchange(word))),
        (0xbfa17c01, 0x08207c00, CompareAndSwapPair),
        (0x3f200c00, 0x19000000, UnscaledOrdered),
        (0xffff0000, 0x00000000, word => ("udf", $"#{word.Bits(0, 16)}")),
        (0xfffff01f, 0xd503201f, Hint),
        (0xfffffbff, 0xd65f0bff, word => (word.Has(10) ? "retab" : "retaa", "")),
        (0xffffc000, 0xdac10000, Authenticate),
        (0xfffffbe0, 0xdac143e0, word => (word.Has(10) ? "xpacd" : "xpaci", word.General(0, wide: true))),
        (0x9fe0fc00, 0x0e809400, word => DotProduct(word, word.Vector(16, 0))),
        (0x9fc0f400, 0x0f80e000, word => DotProduct(word, $"v{word.Bits(16, 5)}.4b[{word.Lane(2)}]")),
        (0xaf20f400, 0x2e008400, word => RoundingMultiply(word, subtracts: word.Has(11), byElement: false)),
        (0xaf00d400, 0x2f00d000, word => RoundingMultiply(word, subtracts: word.Has(13), byElement: true)),
    ];

    private static readonly string[] AtomicOperations = ["add", "clr", "eor", "set", "smax", "smin", "umax", "umin"];

    private static readonly string[] KeyedHints =
        ["paciaz", "paciasp", "pacibz", "pacibsp", "autiaz", "autiasp", "autibz", "autibsp"];

    public static Text? Decode(uint word)
    {
        foreach (var (mask, value, decode) in Forms)
        {
            if ((word & mask) == value)
                return decode(new Word(word));
        }

        return null;
    }

    private static Text? ReadModifyWrite(Word word)
    {
        var suffix = Ordering(word.Has(23), word.Has(22)) + word.SizeSuffix;
        var operation = word.Bits(12, 4);
        if (operation >= AtomicOperations.Length)
            return operation == AtomicOperations.Length ? ("swp" + suffix, Exchange(word)) : null;

        var discardsResult = word.Bits(0, 5) == 31 && !word.Has(23);
        return discardsResult
            ? ($"st{AtomicOperations[operation]}{suffix}", $"{word.Data(16)}, [{word.Base}]")
            : ($"ld{AtomicOperations[operation]}{suffix}", Exchange(word));
    }

    private static Text? CompareAndSwapPair(Word word)
    {
        string Pair(int position) =>
            $"{word.General(position, word.Has(30))}, {new Word(word.Value | (1u << position)).General(position, word.Has(30))}";
        return (CompareAndSwap("casp", word), $"{Pair(16)}, {Pair(0)}, [{word.Base}]");
    }

    private static string CompareAndSwap(string stem, Word word) => stem + Ordering(word.Has(22), word.Has(15));

    private static string Exchange(Word word) => $"{word.Data(16)}, {word.Data(0)}, [{word.Base}]";

    private static string Ordering(bool acquires, bool releases) => (acquires ? "a" : "") + (releases ? "l" : "");

    private static Text? UnscaledOrdered(Word word)
    {
        var offset = (int)(word.Value << 11) >> 23;
        var address = $"[{word.Base}, #{offset.ToString(System.Globalization.CultureInfo.InvariantCulture)}]";
        return (Operation: word.Bits(22, 2), Size: word.Bits(30, 2)) switch
        {
            (0, _) => ("stlur" + word.SizeSuffix, $"{word.Data(0)}, {address}"),
            (1, _) => ("ldapur" + word.SizeSuffix, $"{word.Data(0)}, {address}"),
            (2, 2) => ("ldapursw", $"{word.General(0, wide: true)}, {address}"),
            (_, < 2) => ("ldapurs" + word.SizeSuffix, $"{word.General(0, wide: !word.Has(22))}, {address}"),
            _ => null,
        };
    }

    private static Text? Hint(Word word) => word.Bits(5, 7) switch
    {
        7 => ("xpaclri", ""),
        8 => ("pacia1716", ""),
        10 => ("pacib1716", ""),
        12 => ("autia1716", ""),
        14 => ("autib1716", ""),
        20 => ("csdb", ""),
        >= 24 and < 32 and var number => (KeyedHints[number - 24], ""),
        32 => ("bti", ""),
        34 => ("bti", "c"),
        36 => ("bti", "j"),
        38 => ("bti", "jc"),
        _ => null,
    };

    private static Text? Authenticate(Word word)
    {
        var stem = (word.Has(12) ? "aut" : "pac") + (word.Has(11) ? "d" : "i");
        var key = word.Has(10) ? "b" : "a";
        var pointer = word.General(0, wide: true);
        if (!word.Has(13))
            return (stem + key, $"{pointer}, {word.Base}");
        return word.Bits(5, 5) == 31 ? ($"{stem}z{key}", pointer) : null;
    }

    private static Text DotProduct(Word word, string last) =>
        (word.Has(29) ? "udot" : "sdot", $"{word.Vector(0, 2)}, {word.Vector(5, 0)}, {last}");

    private static Text? RoundingMultiply(Word word, bool subtracts, bool byElement)
    {
        var size = word.Bits(22, 2);
        var isScalar = word.Has(28);
        if (size is not (1 or 2) || (isScalar && !word.Has(30)))
            return null;

        var element = size == 1 ? 'h' : 's';
        string Whole(int position) => isScalar ? $"{element}{word.Bits(position, 5)}" : word.Vector(position, size);

        // A halfword's lane number takes the top bit of its register number.
        var last = byElement ? $"v{word.Bits(16, 3 + size)}.{element}[{word.Lane(size)}]" : Whole(16);
        return (subtracts ? "sqrdmlsh" : "sqrdmlah", $"{Whole(0)}, {Whole(5)}, {last}");
    }

    /// <summary>The fields of an instruction word. A register is known by the position of its lowest bit.</summary>
    private readonly record struct Word(uint Value)
    {
        public string SizeSuffix => Bits(30, 2) switch { 0 => "b", 1 => "h", _ => "" };

        public string Base => Bits(5, 5) == 31 ? "sp" : General(5, wide: true);

        public int Bits(int position, int count) => (int)(Value >> position) & ((1 << count) - 1);

        public bool Has(int position) => Bits(position, 1) == 1;

        public string General(int position, bool wide) =>
            (wide ? "x" : "w") + (Bits(position, 5) == 31 ? "zr" : $"{Bits(position, 5)}");

        /// <summary>A general register as wide as the memory access needs.</summary>
        public string Data(int position) => General(position, wide: Bits(30, 2) == 3);

        public int Lane(int log2ElementBytes) => ((Bits(11, 1) << 2) | Bits(20, 2)) >> (log2ElementBytes - 1);

        public string Vector(int position, int log2ElementBytes) =>
            $"v{Bits(position, 5)}.{(Has(30) ? 16 : 8) >> log2ElementBytes}{"bhsd"[log2ElementBytes]}";
    }
}
