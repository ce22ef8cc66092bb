using System.Text.RegularExpressions;
using DisasmDiff.Engine.Analysis.Luck;
using DisasmDiff.Engine.Decoding.Instructions;
using DisasmDiff.Engine.Metadata;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Checking.Goldens;

/// <summary>Holds a listing against a golden of format 1, by printing it as version 0.1.0 would have.</summary>
internal static partial class FormerText
{
    public static bool Holds(string golden, Listing listing)
    {
        if (golden.Contains(".inst", StringComparison.Ordinal) && listing.Target.Arch == Arch.Arm64)
            listing = listing with { Instructions = [.. listing.Instructions.Select(Arm64Decoder.WithoutSecondDecoder)] };

        string[] then = [.. golden.Split('\n').Select(WithoutOrdinals)];
        string[] now = [.. CodeText.Of(listing, AsFormerly).Split('\n').Select(WithoutOrdinals)];
        now = then.Length == now.Length
            ? [.. then.Zip(now, AsIn)]
            : [.. now.Select((line, index) => AsInNearest(then, line, index))];
        return Placement.ReadAlike(listing.Target, Renumbered(then), Renumbered(now));
    }

    private static string AsIn(string golden, string line) => WithoutNewComment(WithNumberOf(golden, line), golden);

    // Where a call takes more instructions on one side, which is luck, the lines do not stand side by side.
    private static string AsInNearest(string[] golden, string line, int index) => golden.Contains(line)
        ? line
        : golden.Index().OrderBy(each => Math.Abs(each.Index - index)).Select(each => AsIn(each.Item, line))
            .FirstOrDefault(read => read != line, line);

    private static Instruction AsFormerly(Instruction instruction)
    {
        // Such a name stood in no comment, and a number stood for itself.
        static Symbol? Said(Symbol? symbol) =>
            symbol is null || symbol.WasUnnamed() || symbol.Former == Spellings.Number ? null : symbol;

        static Operand Numbered(Operand operand) => operand switch
        {
            SymbolOperand { Symbol.FormerNumber: { } number } => new ImmediateOperand(number),
            MemoryOperand { Symbol.FormerNumber: { } number } memory => memory with { Symbol = null, Displacement = number },
            _ => operand,
        };

        Instruction plain = instruction with
        {
            Operands = [.. instruction.Operands.Select(Numbered)],
            Callee = Said(instruction.Callee),
            Accessed = Said(instruction.Accessed),
        };

        // The name of an address that had none is only a key, which must hold no bracket.
        return plain.WithSymbols(symbol => new Symbol(
            symbol.Kind, symbol.WasUnnamed() ? Key(symbol.Former!) : symbol.Former ?? symbol.Name));
    }

    private static string Key(string former) => former.Replace('<', '{').Replace('>', '}');

    private static string WithoutOrdinals(string line) => line.Contains('"') ? line : Ordinals.Strip(line);

    // A number that the runtime hands out in order of use may be any, and so may a distance that had no name.
    private static string WithNumberOf(string golden, string line) =>
        AnyNumber().Split(line) is [var before, var after]
        && Regex.IsMatch(golden, $"^{Regex.Escape(before)}#?-?(0x[0-9a-f]+|[0-9]+){Regex.Escape(after)}$")
            ? golden
            : line;

    // More registers' values are followed now, so more lines say what they call or touch.
    private static string WithoutNewComment(string line, string golden) =>
        line.StartsWith(golden + " ; ", StringComparison.Ordinal) ? golden : line;

    private static string Renumbered(IEnumerable<string> lines)
    {
        Dictionary<string, int> numbers = [];
        return string.Join('\n', lines.Select(line => line.Contains('"') ? line : Unnamed().Replace(line, match =>
        {
            numbers.TryAdd(match.Value, numbers.Count + 1);
            return $"<{Spellings.Unnamed}{numbers[match.Value]}>";
        })));
    }

    [GeneratedRegex($"<[{Spellings.Number}]>|<offset to .+>")]
    private static partial Regex AnyNumber();

    [GeneratedRegex($"<{Spellings.Unnamed}[^<>]+>")]
    private static partial Regex Unnamed();
}
