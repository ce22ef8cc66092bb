namespace DisasmDiff.Patterns.Syntax;

/// <summary>The words that qualify an operand in a pattern: arrangements, shifts and sizes.</summary>
internal static class OperandWords
{
    public static bool IsArrangement(string word) =>
        word is "8b" or "16b" or "4b" or "2h" or "4h" or "8h" or "2s" or "4s" or "1d" or "2d" or "1q"
            or "b" or "h" or "s" or "d" or "q";

    /// <summary>The shifts or extends that a word stands for; none when it is not such a word.</summary>
    public static string[] Modifiers(string word) => word switch
    {
        "shift" => ["lsl", "lsr", "asr", "ror"],
        "extend" => ["uxtb", "uxth", "uxtw", "uxtx", "sxtb", "sxth", "sxtw", "sxtx"],
        "lsl" or "lsr" or "asr" or "ror" or "msl" or "mul" or ['s' or 'u', 'x', 't', 'b' or 'h' or 'w' or 'x'] => [word],
        _ => [],
    };

    /// <summary>The bytes that an x64 size word stands for, or 0.</summary>
    public static int AccessSize(string word) =>
        Array.IndexOf(["byte", "word", "dword", "qword", "xmmword", "ymmword", "zmmword"], word) is >= 0 and var power
            ? 1 << power
            : 0;
}
