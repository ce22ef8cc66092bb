using DisasmDiff.Patterns.Isa;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Analysis;

/// <summary>A dump or a running process gives fewer names than a probe does. That is no change of the code.</summary>
internal static class MissingNames
{
    public static bool AreAllThatDiffers(Listing from, Listing to)
    {
        if (from.Target.Runtime != to.Target.Runtime || from.IlHash != to.IlHash
            || from.Instructions.Length != to.Instructions.Length)
        {
            return false;
        }

        var pairs = from.Instructions.Zip(to.Instructions);
        return pairs.All(pair => ReadAlike(from.Target.Arch, pair.First, pair.Second))
            && pairs.Any(pair => NamesIn(pair.First) != NamesIn(pair.Second));
    }

    private static int NamesIn(Instruction instruction) =>
        instruction.Symbols().Count(symbol => symbol.Kind != SymbolKind.Placeholder);

    private static Instruction WithoutNames(Instruction instruction) =>
        (instruction with { Callee = null, Accessed = null }).WithSymbols(_ => new(SymbolKind.Placeholder, ""));

    private static bool ReadAlike(Arch arch, Instruction one, Instruction other)
    {
        bool lacksName = NamesIn(one) != NamesIn(other) || one.Symbols().Any(symbol => symbol.Kind == SymbolKind.Placeholder);
        string TextOf(Instruction each) => InstructionPrinter.Text(arch, lacksName ? WithoutNames(each) : each);

        return one.Mnemonic == other.Mnemonic && one.Offset == other.Offset && TextOf(one) == TextOf(other);
    }
}
