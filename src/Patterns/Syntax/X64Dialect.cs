using System.Globalization;
using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Syntax;

internal sealed class X64Dialect() : Dialect(Arch.X64)
{
    private static readonly HashSet<string> X64Registers = Words.Of("""
        rax eax ax al ah rcx ecx cx cl ch rdx edx dx dl dh rbx ebx bx bl bh
        rsp esp sp spl rbp ebp bp bpl rsi esi si sil rdi edi di dil
        """);

    public override bool HasOperandShapes => false;

    public override bool IsPrefix(string word) => word is "lock" or "rep" or "repne";

    public override bool StartsAddress(string word) => OperandWords.AccessSize(word) > 0;

    public override MemoryPattern ReadAddress(AddressParser parser) => parser.ReadX64();

    protected override RegisterClass? OwnRegisters(string word) => word switch
    {
        "gpr8" => General(8),
        "gpr16" => General(16),
        "xmm" or "ymm" or "zmm" => Vectors(word),
        "k" => Masks("a mask register"),
        _ => IsX64Register(word) ? Named(word) : null,
    };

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
