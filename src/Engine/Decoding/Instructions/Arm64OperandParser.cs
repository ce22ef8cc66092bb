using System.Globalization;
using DisasmDiff.Patterns.Isa.Arm64;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Decoding.Instructions;

/// <summary>Types the operands from their text, which Capstone gets right in more cases than its details, and faster.</summary>
internal static class Arm64OperandParser
{
    public static ImmutableArray<Operand> Parse(string text)
    {
        var operands = ImmutableArray.CreateBuilder<Operand>();
        foreach (var part in Brackets.SplitList(text))
        {
            if (operands.Count > 0 && Extend(operands[^1], part) is { } extended)
                operands[^1] = extended;
            else
                operands.Add(ParseOperand(part));
        }

        return operands.ToImmutable();
    }

    /// <summary>A shift, an extend and a post-index each follow a comma, yet belong to the operand before it.</summary>
    private static Operand? Extend(Operand previous, string part) => previous switch
    {
        MemoryOperand memory => WithOffset(memory, part) with { Writeback = Writeback.PostIndex },
        RegisterOperand register when ParseModifier(part) is { } modifier => register with { Modifier = modifier },
        ImmediateOperand immediate when ParseModifier(part) is { } modifier => immediate with { Modifier = modifier },
        KeywordOperand keyword when ParseModifier(part) is { } modifier => keyword with { Modifier = modifier },
        _ => null,
    };

    private static Operand ParseOperand(string text) => text switch
    {
        ['[', ..] => ParseMemory(text),
        ['{', ..] => ParseList(text),
        ['#', ..] when text.Contains('.') => new FloatOperand(double.Parse(text.AsSpan(1), CultureInfo.InvariantCulture)),
        ['#', ..] => new ImmediateOperand(ParseNumber(text)),
        "eq" or "ne" or "hs" or "lo" or "mi" or "pl" or "vs" or "vc"
            or "hi" or "ls" or "ge" or "lt" or "gt" or "le" or "al" or "nv" => new ConditionOperand(text),
        _ => ParseRegister(text) ?? (Operand)new KeywordOperand(text),
    };

    private static MemoryOperand ParseMemory(string text)
    {
        var parts = text[1..text.IndexOf(']')].Split(',', StringSplitOptions.TrimEntries);
        var start = ParseRegister(parts[0]);
        if (parts is [_, var vectors, "mul vl"])
            return new MemoryOperand { Base = start?.Register, Vectors = (int)ParseNumber(vectors) };

        var memory = new MemoryOperand
        {
            Base = start?.Register,
            Arrangement = start?.Arrangement,
            Modifier = parts.Length > 2 ? ParseModifier(parts[2]) : null,
            Writeback = text.EndsWith('!') ? Writeback.PreIndex : Writeback.None,
        };
        return parts.Length > 1 ? WithOffset(memory, parts[1]) : memory;
    }

    private static MemoryOperand WithOffset(MemoryOperand memory, string offset) => ParseRegister(offset) is { } index
        ? memory with { Index = index.Register, Arrangement = index.Arrangement ?? memory.Arrangement }
        : memory with { Displacement = ParseNumber(offset) };

    private static RegisterListOperand ParseList(string text)
    {
        var names = text[1..text.IndexOf('}')].Split(',', StringSplitOptions.TrimEntries);
        return new RegisterListOperand([.. names.SelectMany(ParseRange)], ParseLane(text));
    }

    // LLVM shortens some lists of SVE registers: z0.s - z2.s.
    private static IEnumerable<RegisterOperand> ParseRange(string text)
    {
        var ends = text.Split('-', StringSplitOptions.TrimEntries).Select(name => ParseRegister(name)!).ToArray();
        var (first, count) = (ends[0].Register, ((ends[^1].Register.Number - ends[0].Register.Number) & 31) + 1);
        return Enumerable.Range(first.Number, count)
            .Select(number => ends[0] with { Register = Arm64Registers.Find($"{first.Name[0]}{number & 31}")! });
    }

    private static RegisterOperand? ParseRegister(string text)
    {
        if (text is ['p', .., '/', var mode] && Arm64Registers.Find(text[..^2]) is { } predicate)
            return new RegisterOperand(predicate) { Predication = mode == 'm' ? Predication.Merging : Predication.Zeroing };

        var parts = text.Split('.', '[');
        var arrangement = parts.Length > 1 ? string.Intern(parts[1]) : null;
        return Arm64Registers.Find(parts[0]) is { } register
            ? new RegisterOperand(register) { Arrangement = arrangement, Lane = ParseLane(text) }
            : null;
    }

    private static int? ParseLane(string text) =>
        text.EndsWith(']') ? (int)ParseNumber(text.AsSpan()[(text.IndexOf('[') + 1)..^1]) : null;

    private static Modifier? ParseModifier(string text)
    {
        var parts = text.Split(' ');
        return parts[0] is "lsl" or "lsr" or "asr" or "ror" or "msl" or "mul"
            or ['s' or 'u', 'x', 't', 'b' or 'h' or 'w' or 'x']
            ? new Modifier(string.Intern(parts[0]), parts.Length > 1 ? (int)ParseNumber(parts[1]) : 0)
            : null;
    }

    private static long ParseNumber(ReadOnlySpan<char> text) => text switch
    {
        ['#', .. var rest] => ParseNumber(rest),
        ['-', .. var rest] => -ParseNumber(rest),
        ['0', 'x', .. var digits] => long.Parse(digits, NumberStyles.AllowHexSpecifier, CultureInfo.InvariantCulture),
        _ => (long)ulong.Parse(text, CultureInfo.InvariantCulture),
    };
}
