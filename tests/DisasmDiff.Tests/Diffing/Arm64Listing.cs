using DisasmDiff.Engine.Decoding;
using DisasmDiff.Engine.Listings;
using DisasmDiff.Engine.Targets;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Tests.Diffing;

/// <summary>Listings from text. <c>@name</c> is a method, <c>?name</c> a placeholder and <c>...</c> a continuation.</summary>
internal static class Arm64Listing
{
    public static Target Target(int major) => new(RuntimeVersion.Pinned.Single(each => each.Major == major), CpuProfile.NeoverseN1);

    public static Listing Of(params string[] lines)
    {
        var offsets = lines.Index().Where(line => line.Item.Contains(':')).ToDictionary(line => line.Item.Split(':')[0], line => line.Index * 4);
        return new Listing(Target(8), "F()", Labels.Assign([.. lines.Select((line, i) => Parse(line, i * 4, offsets))]));
    }

    private static Instruction Parse(string line, int offset, Dictionary<string, int> labels)
    {
        var words = line.Split(':')[^1].Trim().Split(' ', 2);
        var operands = Arm64OperandParser.Parse(words.ElementAtOrDefault(1) ?? "").Select(operand => operand switch
        {
            KeywordOperand { Text: ['@', .. var name] } => new SymbolOperand(new Symbol(SymbolKind.Method, name)),
            KeywordOperand { Text: ['?', .. var name] } => new SymbolOperand(new Symbol(SymbolKind.Placeholder, name)),
            KeywordOperand { Text: "..." } => new SymbolOperand(new Symbol(SymbolKind.Placeholder, "")) { IsContinuation = true },
            KeywordOperand word when labels.TryGetValue(word.Text, out var target) => new LabelOperand(target, ""),
            _ => operand,
        }).ToImmutableArray();
        var flow = words[0] switch
        {
            "b" => FlowKind.Jump,
            "cbz" or "cbnz" or ['b', '.', ..] => FlowKind.ConditionalJump,
            "bl" => FlowKind.Call,
            "ret" => FlowKind.Return,
            _ => FlowKind.Next,
        };
        var callee = flow == FlowKind.Call ? (operands[0] as SymbolOperand)?.Symbol : null;
        return new Instruction(offset, [0, 0, 0, 0], words[0], operands, flow) { Callee = callee };
    }
}
