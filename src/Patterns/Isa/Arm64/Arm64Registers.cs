using System.Globalization;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Isa.Arm64;

internal static class Arm64Registers
{
    private static readonly Dictionary<string, Register> ByName = All().ToDictionary(register => register.Name);

    /// <summary>The register with a lower-case name such as <c>w3</c>, <c>v0</c> or <c>sp</c>, if there is one.</summary>
    public static Register? Find(string name) => ByName.GetValueOrDefault(name);

    private static IEnumerable<Register> All()
    {
        yield return new Register("sp", RegisterKind.StackPointer, 31, 64);
        yield return new Register("wsp", RegisterKind.StackPointer, 31, 32);
        yield return new Register("xzr", RegisterKind.Zero, 31, 64);
        yield return new Register("wzr", RegisterKind.Zero, 31, 32);

        (char Letter, RegisterKind Kind, int Count, int Bits)[] views =
        [
            ('w', RegisterKind.General, 31, 32), ('x', RegisterKind.General, 31, 64),
            ('b', RegisterKind.Vector, 32, 8), ('h', RegisterKind.Vector, 32, 16), ('s', RegisterKind.Vector, 32, 32),
            ('d', RegisterKind.Vector, 32, 64), ('q', RegisterKind.Vector, 32, 128), ('v', RegisterKind.Vector, 32, 128),
            ('z', RegisterKind.Vector, 32, 8 * Sve.VectorBytes), ('p', RegisterKind.Mask, 16, Sve.VectorBytes),
        ];
        foreach (var (letter, kind, count, bits) in views)
        {
            for (var number = 0; number < count; number++)
                yield return new Register(letter + number.ToString(CultureInfo.InvariantCulture), kind, number, bits);
        }
    }
}
