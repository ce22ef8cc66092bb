using System.Globalization;
using System.Numerics;
using System.Text.RegularExpressions;
using DisasmDiff.Engine.Decoding.Instructions;
using DisasmDiff.Patterns.Flow;
using DisasmDiff.Patterns.Isa;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Tests.Support;

/// <summary>
/// Instructions from text, parted by semicolons or line breaks, four bytes apart. <c>L1:</c> is a label,
/// <c>&lt;Name&gt;</c> a callee, <c>&lt;Name&gt;!</c> one that never returns, and <c>-&gt; L1 L2</c> a switch's cases.
/// </summary>
internal static partial class AssemblyText
{
    public static ControlFlow Flow(Arch arch, string text) =>
        ControlFlow.Analyze(Parse(arch, text), arch.ConventionOn(TargetOs.Linux));

    public static ImmutableArray<Instruction> Parse(Arch arch, string text)
    {
        Match[] lines = [.. text.Split([';', '\n'], StringSplitOptions.TrimEntries | StringSplitOptions.RemoveEmptyEntries)
            .Select(line => Line().Match(line))];
        Dictionary<string, LabelOperand> labels = lines.Index().Where(line => line.Item.Groups["label"].Success)
            .ToDictionary(line => line.Item.Groups["label"].Value, line => new LabelOperand(line.Index * 4, ""));
        return Labels.Assign([.. lines.Select((line, index) => Parse(arch, line, index * 4, labels))]);
    }

    private static Instruction Parse(Arch arch, Match line, int offset, Dictionary<string, LabelOperand> labels)
    {
        string Part(string name) => line.Groups[name].Success ? line.Groups[name].Value : null;
        Symbol callee = Part("callee") is { } name
            ? new Symbol(name.StartsWith("CORINFO", StringComparison.Ordinal) ? SymbolKind.Helper : SymbolKind.Method, name)
            {
                NeverReturns = Part("throws") is not null,
            }
            : null;
        IEnumerable<Operand> operands = arch == Arch.Arm64
            ? Arm64OperandParser.Parse(Part("operands"))
            : Part("operands").Split(", ", StringSplitOptions.RemoveEmptyEntries).Select(ParseX64);
        ImmutableArray<Operand> resolved = callee is not null && Part("operands") == ""
            ? [new SymbolOperand(callee)]
            : [.. operands.Select(
                operand => operand is KeywordOperand word ? labels.GetValueOrDefault(word.Text) ?? operand : operand)];
        var instruction = new Instruction(offset, [0, 0, 0, 0], Part("mnemonic"), resolved, FlowOf(Part("mnemonic"), resolved))
        {
            Prefix = Part("prefix"),
            Callee = callee,
            TableTargets = [.. line.Groups["case"].Captures.Select(capture => labels[capture.Value])],
        };
        return arch == Arch.X64 ? instruction with { Bytes = X64Assembler.Encode(instruction) } : instruction;
    }

    private static FlowKind FlowOf(string mnemonic, ImmutableArray<Operand> operands) => mnemonic switch
    {
        "b" or "br" or "jmp" => operands[0] is LabelOperand or SymbolOperand ? FlowKind.Jump : FlowKind.IndirectJump,
        "cbz" or "cbnz" or "tbz" or "tbnz" or ['b', '.', ..] or ['j', ..] => FlowKind.ConditionalJump,
        "bl" or "blr" or "call" => FlowKind.Call,
        "ret" => FlowKind.Return,
        "brk" or "int3" => FlowKind.Trap,
        _ => FlowKind.Next,
    };

    private static Operand ParseX64(string text)
    {
        if (long.TryParse(text, CultureInfo.InvariantCulture, out long value))
            return new ImmediateOperand(value);
        if (!text.EndsWith(']'))
            return X64Register(text) is { } register ? new RegisterOperand(register) : new KeywordOperand(text);

        var memory = new MemoryOperand { Size = text[0] switch { 'b' => 1, 'd' => 4, 'q' => 8, _ => 0 } };
        foreach (string[] term in text[(text.IndexOf('[') + 1)..^1].Replace("-", "+-").Split('+').Select(term => term.Split('*')))
        {
            memory = ParseX64(term[0]) switch
            {
                ImmediateOperand number => memory with { Displacement = number.Value },
                _ when memory.Base is null && term.Length == 1 => memory with { Base = X64Register(term[0]) },
                _ => memory with
                {
                    Index = X64Register(term[0]),
                    Modifier = term is [_, [var scale]] ? new Modifier("lsl", BitOperations.Log2((uint)(scale - '0'))) : null,
                },
            };
        }

        return memory;
    }

    private static Register X64Register(string name) =>
        Enum.TryParse(name, ignoreCase: true, out Iced.Intel.Register register) ? IcedOperands.Convert(register) : null;

    [GeneratedRegex("""
        ^((?<label>\w+):\s*)? ((?<prefix>lock|rep)\s)? (?<mnemonic>[\w.]+) \s* (?<operands>.*?) \s*
        (<(?<callee>.+)>(?<throws>!)?)? (->(\s(?<case>\w+))+)?$
        """, RegexOptions.IgnorePatternWhitespace)]
    private static partial Regex Line();
}
