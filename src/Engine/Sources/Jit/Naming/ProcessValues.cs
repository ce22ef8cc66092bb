using DisasmDiff.Engine.Sources.Jit.Inspecting;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Sources.Jit.Naming;

/// <summary>The random seeds that the JIT folds into code, and that would make each run's listing differ.</summary>
internal sealed class ProcessValues
{
    private const string StringSeed = "System.Marvin.DefaultSeed";
    private const string HashCodeSeed = "System.HashCode.s_seed";

    // xxHash32's primes, which HashCode adds to its seed and the JIT folds with it.
    private const uint Prime1 = 2654435761, Prime2 = 2246822519, Prime5 = 374761393;

    private readonly Dictionary<ulong, Symbol> byValue = [];

    public ProcessValues(IEnumerable<PlacedStatic> seeds, IProcessMemory memory)
    {
        foreach (PlacedStatic seed in seeds)
        {
            ulong value = memory.Read64(seed.Address);
            if (seed.Symbol.Name == StringSeed)
                AddStringSeed(value);
            else
                AddHashCodeSeed((uint)value);
        }
    }

    public static bool IsSeed(string staticName) => staticName is StringSeed or HashCodeSeed;

    /// <summary>A 32-bit value may arrive sign-extended.</summary>
    public Symbol? NameOf(ulong value) =>
        byValue.Count == 0 ? null : byValue.GetValueOrDefault((long)value == (int)value ? (uint)value : value);

    private void AddStringSeed(ulong seed)
    {
        Add(seed, "string hash seed");
        Add((uint)seed, "string hash seed, low half");
        Add(seed >> 32, "string hash seed, high half");
    }

    private void AddHashCodeSeed(uint seed)
    {
        IEnumerable<uint> addends = Enumerable.Range(0, 17).Select(words => Prime5 + 4 * (uint)words);
        foreach (uint addend in addends.Concat([Prime2, unchecked(Prime1 + Prime2), unchecked(0 - Prime1)]))
            Add(seed + addend, $"HashCode seed+0x{addend:x}");

        Add(seed, "HashCode seed");
    }

    // A small number is far more likely to be itself.
    private void Add(ulong value, string name)
    {
        if (value > ushort.MaxValue)
            byValue[value] = new Symbol(SymbolKind.ProcessValue, name);
    }
}
