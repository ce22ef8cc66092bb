using System.Runtime.InteropServices;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Isa.Common;

/// <summary>Prints one instruction. What the two assembly languages share is here.</summary>
internal abstract class SegmentWriter(Instruction instruction)
{
    // A list for each instruction would be most of the garbage that a long diff makes.
    [ThreadStatic]
    private static List<Segment>? buffer;

    private readonly List<Segment> segments = buffer ??= [];
    private int current = Segment.NoOperand;

    protected Instruction Instruction => instruction;

    public ReadOnlySpan<Segment> Write()
    {
        segments.Clear();
        var mnemonic = instruction.Prefix is null ? instruction.Mnemonic : $"{instruction.Prefix} {instruction.Mnemonic}";
        Add(SegmentKind.Mnemonic, instruction.Spelling?.Mnemonic ?? mnemonic);

        var count = instruction.Spelling?.Operands.Length ?? instruction.Operands.Length;
        for (var i = 0; i < count; i++)
        {
            current = Segment.NoOperand;
            Punctuation(i == 0 ? " " : ", ");
            current = i;
            WriteOperand(i);
        }

        current = count;
        WriteComment();
        return CollectionsMarshal.AsSpan(segments);
    }

    /// <summary>Writes a register, an immediate, a memory operand or another that each architecture spells its own way.</summary>
    protected abstract void Write(Operand operand, int index);

    protected void Add(SegmentKind kind, string text, object? referent = null) =>
        segments.Add(new Segment(kind, text, current) { Referent = referent });

    protected void Punctuation(string text) => Add(SegmentKind.Punctuation, text);

    protected void Add(Register register) => Add(SegmentKind.Register, register.Name, register);

    protected void Add(Symbol symbol) => Add(SegmentKind.Symbol, $"<{symbol.Name}>", symbol);

    private void WriteOperand(int index)
    {
        var operand = index < instruction.Operands.Length ? instruction.Operands[index] : null;
        switch (operand)
        {
            case LabelOperand label:
                Add(SegmentKind.Label, label.Name, label);
                break;
            case AddressOperand address:
                Add(SegmentKind.Immediate, NumberText.Hex(address.Address));
                break;
            case not (SymbolOperand or MemoryOperand { Symbol: not null }) when instruction.Spelling is { } spelling:
                WriteSpelled(operand, spelling.Operands[index]);
                break;
            case KeywordOperand { Modifier: null } keyword:
                Add(SegmentKind.Keyword, keyword.Text);
                break;
            case not null:
                Write(operand, index);
                break;
        }
    }

    private void WriteSpelled(Operand? operand, string text)
    {
        if (operand is RegisterOperand { Register: var register } && register.Name == text)
            Add(register);
        else
            Add(operand is ImmediateOperand ? SegmentKind.Immediate : SegmentKind.Keyword, text);
    }

    private void WriteComment()
    {
        var separator = " ; ";
        foreach (var symbol in (ReadOnlySpan<Symbol?>)[instruction.Callee, instruction.Accessed])
        {
            if (symbol is null || segments.Exists(segment => symbol.Equals(segment.Referent)))
                continue;
            Add(SegmentKind.Comment, separator);
            Add(SegmentKind.Comment, symbol.Name, symbol);
            separator = ", ";
        }

        foreach (var label in instruction.TableTargets)
        {
            Add(SegmentKind.Comment, separator);
            Add(SegmentKind.Label, label.Name, label);
            separator = ", ";
        }
    }
}
