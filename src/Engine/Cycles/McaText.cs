using System.Text.RegularExpressions;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Cycles;

/// <summary>What llvm-mca has no cost for.</summary>
internal enum Surcharge
{
    None,
    Atomic,
    Barrier,
    OneWayBarrier,
    SystemCall,
    Microcoded,
}

/// <summary>An instruction as llvm-mca is to see it, or with no text when it is not to.</summary>
internal sealed partial record McaText(string? Text, Surcharge Surcharge = Surcharge.None)
{
    /// <summary>
    /// llvm-mca follows no branch, so calls and returns become jumps. It gives whatever it has no figures for 100 cycles, or
    /// refuses it; and it lacks the stack engine that frees pushes and pops from waiting for each other.
    /// </summary>
    /// <param name="arch">The architecture.</param>
    /// <param name="lines">What llvm-mc printed for one instruction. A prefix may have a line of its own.</param>
    public static McaText Of(Arch arch, IReadOnlyList<string> lines)
    {
        string[] words = lines is [.., var last] ? last.Split((char[]?)null, 2, StringSplitOptions.TrimEntries) : [""];
        (string mnemonic, string operands) = (words[0], words.ElementAtOrDefault(1) ?? "");
        return mnemonic == "" ? new(Text: null)
            : arch == Arch.X64 ? OfX64(mnemonic, operands, lines[0].StartsWith("lock", StringComparison.Ordinal))
            : OfArm64(mnemonic, operands);
    }

    private static McaText OfX64(string mnemonic, string operands, bool isLocked) => mnemonic switch
    {
        "lock" => new(operands, Surcharge.Atomic),
        _ when isLocked || (mnemonic.StartsWith("xchg", StringComparison.Ordinal) && operands.Contains('(')) =>
            new($"{mnemonic} {operands}", Surcharge.Atomic),
        "callq" when operands.StartsWith('*') => new($"jmpq {operands}"),
        "callq" or "retq" or "iretq" => new("jmp 0"),
        "pushq" when !operands.Contains('(') => new($"movq {operands}, (%rsp)"),
        "popq" when !operands.Contains('(') => new($"movq (%rsp), {operands}"),

        // The Zen models give a 64-bit constant four times the cost of another, and most are addresses, which are luck.
        "movabsq" when operands.StartsWith('$') => new($"movq $1,{operands.Split(',')[^1]}"),
        // The write barriers end in a return with a prefix that means nothing.
        "rep" when operands == "retq" => new("jmp 0"),
        "endbr64" => new(Text: null),
        "mfence" => new(null, Surcharge.Barrier),
        "syscall" => new(null, Surcharge.SystemCall),
        "rep" or "repne" or "movsq" or "movsb" or "stosq" or "stosb" => new(null, Surcharge.Microcoded),
        _ => new($"{mnemonic} {operands}"),
    };

    private static McaText OfArm64(string mnemonic, string operands) => mnemonic switch
    {
        "bl" => new("b #0"),
        "blr" => new($"br {operands}"),
        "ret" => new("b #0"),
        "dmb" or "dsb" => new(null, operands is [.., 'l', 'd'] or [.., 's', 't'] ? Surcharge.OneWayBarrier : Surcharge.Barrier),
        "svc" => new(null, Surcharge.SystemCall),
        "ldapr" or "ldaprb" or "ldaprh" => new($"ldr{mnemonic["ldapr".Length..]} {operands}"),
        _ when Arm64Atomic().IsMatch(mnemonic) => new(null, Surcharge.Atomic),
        _ => new($"{mnemonic} {operands}"),
    };

    [GeneratedRegex("^(casp?|swp|(ld|st)(add|clr|eor|set|[su]max|[su]min))a?l?[bh]?$|^stl?x[rp]")]
    private static partial Regex Arm64Atomic();
}
