using System.Text.RegularExpressions;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Isa.Arm64;

/// <summary>The sizes that SVE leaves to the CPU. .NET uses SVE only where a vector has 128 bits, so they are known.</summary>
internal static partial class Sve
{
    public const int VectorBytes = 16;

    /// <summary>True for an address with a lane for each element: that of a gather or a scatter.</summary>
    public static bool IsPerLane(MemoryOperand memory) =>
        memory.Base?.Kind == RegisterKind.Vector || memory.Index?.Kind == RegisterKind.Vector;

    /// <summary>What a load or store moves for each register, with every lane active. 0 if it is not SVE's.</summary>
    public static int BytesPerRegister(string mnemonic, Operand data) => (data, Access().Match(mnemonic)) switch
    {
        (RegisterOperand { Register: { Name: ['z' or 'p', ..] } whole }, _) when mnemonic is "ldr" or "str" => whole.Bits / 8,
        _ when mnemonic is ['p', 'r', 'f', 'b' or 'h' or 'w' or 'd'] => VectorBytes,
        (RegisterListOperand { Registers: [{ Arrangement: [var lane] }, ..] }, { Success: true } access) =>
            access.Groups["repeats"].Value switch
            {
                "rq" => VectorBytes,
                "r" => BytesOf(mnemonic[^1]),
                _ => VectorBytes / BytesOf(lane) * BytesOf(mnemonic[^1]),
            },
        _ => 0,
    };

    /// <summary>The number that <c>cntw</c> gives, or that <c>incw</c>, <c>decw</c> or <c>addvl</c> adds. Else null.</summary>
    public static long? CountOf(Instruction instruction)
    {
        if (instruction is { Mnemonic: "rdvl" or "addvl", Operands: [.., ImmediateOperand vectors] })
            return vectors.Value * VectorBytes;
        if (instruction.Mnemonic is not [.. "cnt" or "inc" or "dec", ('b' or 'h' or 'w' or 'd') and var element])
            return null;

        int lanes = VectorBytes / BytesOf(element) * (instruction.Mnemonic[0] == 'd' ? -1 : 1);
        return instruction.Operands switch
        {
            [_] => lanes,
            [_, KeywordOperand { Text: "all" } all] => lanes * (all.Modifier?.Amount ?? 1),
            _ => null,
        };
    }

    // A mnemonic calls 32 bits w, and an arrangement s.
    private static int BytesOf(char element) => element switch { 'b' => 1, 'h' => 2, 'w' or 's' => 4, _ => 8 };

    [GeneratedRegex("^(ld|st)(ff|nf|nt)?[1-4](?<repeats>rq?)?s?[bhwd]$")]
    private static partial Regex Access();
}
