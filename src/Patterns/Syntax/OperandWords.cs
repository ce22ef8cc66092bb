using System.Globalization;
using DisasmDiff.Patterns.Flow;
using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Syntax;

/// <summary>The words that stand for operands in a pattern: kinds, register classes, registers and keywords.</summary>
internal static class OperandWords
{
    private static readonly HashSet<string> X64Registers = Words.Of("""
        rax eax ax al ah rcx ecx cx cl ch rdx edx dx dl dh rbx ebx bx bl bh
        rsp esp sp spl rbp ebp bp bpl rsi esi si sil rdi edi di dil
        """);

    private static readonly HashSet<string> Keywords = Words.Of("""
        sy ld st ish ishld ishst zva tpidr_el0 tpidrro_el0 dczid_el0
        pldl1keep pldl2keep pldl3keep pldl1strm pstl1keep pstl2keep pstl3keep pstl1strm
        """);

    public static OperandPattern? Kind(string word, Arch arch) => word switch
    {
        "_" => new KindPattern("anything", _ => true),
        "imm" => new KindPattern("an immediate", operand => operand is ImmediateOperand or FloatOperand),
        "mem" => new KindPattern("a memory operand", operand => operand is MemoryOperand),
        "label" => new KindPattern("a label", operand => operand is LabelOperand),
        "symbol" => new SymbolPattern("a named address", _ => true),
        "method" => OfKind("a method", SymbolKind.Method),
        "helper" => OfKind("a JIT helper", SymbolKind.Helper),
        "type" => OfKind("a type", SymbolKind.Type),
        "static" => OfKind("a static field", SymbolKind.Static),
        "string" => OfKind("a string literal", SymbolKind.String),
        "constant" => OfKind("constant data", SymbolKind.Constant),
        _ => arch == Arch.Arm64 ? Arm64Kind(word) : null,
    };

    /// <summary>A class of registers, or one register by name.</summary>
    public static RegisterClass? Registers(string word, Arch arch) => (word, arch) switch
    {
        ("reg", _) => new("a register", _ => true),
        ("gpr", _) => new("a general register", IsGeneral),
        ("vec", _) => new("a vector register", register => register.Kind == RegisterKind.Vector),
        ("frame", _) => new("the stack or frame pointer", register => Frames.Pointers(arch).Contains(register)),
        ("gpr8" or "gpr16", Arch.X64) or ("gpr32" or "gpr64", _) =>
            General(int.Parse(word.AsSpan(3), CultureInfo.InvariantCulture)),
        ("w", Arch.Arm64) => General(32),
        ("x", Arch.Arm64) => General(64),
        ("zr", Arch.Arm64) => new("the zero register", register => register.Kind == RegisterKind.Zero),
        ("b" or "h" or "s" or "d" or "q" or "v", Arch.Arm64) or ("xmm" or "ymm" or "zmm", Arch.X64) => new(
            $"a '{word}' register",
            register => register.Kind == RegisterKind.Vector && register.Name.StartsWith(word, StringComparison.Ordinal)),
        ("fp", Arch.Arm64) => Named("x29"),
        ("lr", Arch.Arm64) => Named("x30"),
        (_, Arch.Arm64) => Arm64Registers.Find(word) is null ? null : Named(word),
        _ => IsX64Register(word) ? Named(word) : null,
    };

    public static bool IsArrangement(string word) =>
        word is "8b" or "16b" or "4b" or "2h" or "4h" or "8h" or "2s" or "4s" or "1d" or "2d" or "1q" or "b" or "h" or "s" or "d";

    /// <summary>The shifts or extends that a word stands for; none when it is not such a word.</summary>
    public static string[] Modifiers(string word) => word switch
    {
        "shift" => ["lsl", "lsr", "asr", "ror"],
        "extend" => ["uxtb", "uxth", "uxtw", "uxtx", "sxtb", "sxth", "sxtw", "sxtx"],
        "lsl" or "lsr" or "asr" or "ror" or "msl" or ['s' or 'u', 'x', 't', 'b' or 'h' or 'w' or 'x'] => [word],
        _ => [],
    };

    /// <summary>The bytes that an x64 size word stands for, or 0.</summary>
    public static int AccessSize(string word) =>
        Array.IndexOf(["byte", "word", "dword", "qword", "xmmword", "ymmword", "zmmword"], word) is >= 0 and var power
            ? 1 << power
            : 0;

    private static KindPattern? Arm64Kind(string word) => word switch
    {
        "cond" => new("a condition", operand => operand is ConditionOperand),
        "list" => new("a register list", operand => operand is RegisterListOperand),
        "eq" or "ne" or "hs" or "lo" or "mi" or "pl" or "vs" or "vc" or "hi" or "ls" or "ge" or "lt" or "gt" or "le" =>
            new(word, operand => operand is ConditionOperand condition && condition.Name == word),
        _ => Keywords.Contains(word) ? Keyword(word) : null,
    };

    private static KindPattern Keyword(string word) =>
        new(word, operand => word.Equals((operand as KeywordOperand)?.Text, StringComparison.OrdinalIgnoreCase));

    private static SymbolPattern OfKind(string description, SymbolKind kind) => new(description, symbol => symbol.Kind == kind);

    private static bool IsGeneral(Register register) =>
        register.Kind is RegisterKind.General or RegisterKind.Zero or RegisterKind.StackPointer;

    private static RegisterClass General(int bits) =>
        new($"a general register of {bits} bits", register => IsGeneral(register) && register.Bits == bits);

    private static RegisterClass Named(string name) => new(name, register => register.Name == name);

    private static bool IsX64Register(string word) => word switch
    {
        ['x' or 'y' or 'z', 'm', 'm', .. var number] => IsBetween(number, 0, 31),
        ['k', .. var number] => IsBetween(number, 0, 7),
        ['r', >= '0' and <= '9', ..] => IsBetween(word[1..(char.IsAsciiDigit(word[^1]) ? ^0 : ^1)], 8, 31)
            && word[^1] is 'b' or 'w' or 'd' or <= '9',
        _ => X64Registers.Contains(word),
    };

    private static bool IsBetween(string digits, int low, int high) =>
        int.TryParse(digits, NumberStyles.None, CultureInfo.InvariantCulture, out int number) && number >= low && number <= high;
}
