using DisasmDiff.Patterns.Isa.Common;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Isa.Arm64;

internal sealed class Arm64Writer(Instruction instruction) : SegmentWriter(instruction)
{
    protected override void Write(Operand operand, int index)
    {
        switch (operand)
        {
            case RegisterOperand register:
                Write(register);
                break;
            case RegisterListOperand list:
                Write(list);
                break;
            case ImmediateOperand immediate:
                var number = NumberText.Immediate(Instruction, immediate.Value, masksAreUnsigned: true);
                Add(SegmentKind.Immediate, Instruction.Mnemonic.StartsWith('.') ? number : "#" + number);
                Write(immediate.Modifier);
                break;
            case FloatOperand real:
                Add(SegmentKind.Immediate, "#" + NumberText.Float(real.Value));
                break;
            case SymbolOperand symbol:
                if (symbol.IsContinuation)
                    Add(SegmentKind.Symbol, "<...>");
                else
                    Add(symbol.Symbol);
                Write(symbol.Modifier);
                break;
            case ConditionOperand condition:
                Add(SegmentKind.Keyword, condition.Name);
                break;
            case KeywordOperand keyword:
                Add(SegmentKind.Keyword, keyword.Text);
                Write(keyword.Modifier);
                break;
            case MemoryOperand memory:
                Write(memory);
                break;
        }
    }

    private void Write(RegisterOperand operand)
    {
        Add(operand.Register);
        if (operand.Arrangement is not null)
            Add(SegmentKind.Register, "." + operand.Arrangement);
        if (operand.Predication != Predication.None)
            Add(SegmentKind.Keyword, operand.Predication == Predication.Merging ? "/m" : "/z");
        WriteLane(operand.Lane);
        Write(operand.Modifier);
    }

    private void Write(RegisterListOperand list)
    {
        for (var i = 0; i < list.Registers.Length; i++)
        {
            Punctuation(i == 0 ? "{" : ", ");
            Write(list.Registers[i]);
        }

        Punctuation("}");
        WriteLane(list.Lane);
    }

    private void WriteLane(int? lane)
    {
        if (lane is null)
            return;
        Punctuation("[");
        Add(SegmentKind.Immediate, NumberText.Plain(lane.Value));
        Punctuation("]");
    }

    private void Write(Modifier? modifier)
    {
        if (modifier is null)
            return;
        Punctuation(", ");
        Add(SegmentKind.Keyword, modifier.Name);
        if (modifier.Amount == 0 && modifier.Name.Contains("xt", StringComparison.Ordinal))
            return;
        Punctuation(" ");
        Add(SegmentKind.Immediate, "#" + NumberText.Plain(modifier.Amount));
    }

    private void Write(MemoryOperand memory)
    {
        Punctuation("[");
        if (memory.Base is not null)
            WritePart(memory.Base);
        if (memory.Writeback == Writeback.PostIndex)
            Punctuation("]");

        if (memory.Index is not null)
        {
            Punctuation(", ");
            WritePart(memory.Index);
            Write(memory.Modifier);
        }
        else if (memory.Vectors != 0)
        {
            Punctuation(", ");
            Add(SegmentKind.Immediate, "#" + NumberText.Plain(memory.Vectors));
            Punctuation(", ");
            Add(SegmentKind.Keyword, "mul vl");
        }
        else if (memory.Symbol is not null)
        {
            if (memory.Base is not null)
                Punctuation(", ");
            Add(memory.Symbol);
        }
        else if (memory.Displacement != 0 || memory.Writeback != Writeback.None)
        {
            Punctuation(", ");
            Add(SegmentKind.Immediate, "#" + NumberText.Plain(memory.Displacement));
        }

        if (memory.Writeback != Writeback.PostIndex)
            Punctuation(memory.Writeback == Writeback.PreIndex ? "]!" : "]");

        void WritePart(Register register)
        {
            Add(register);
            if (memory.ArrangementOf(register) is { } arrangement)
                Add(SegmentKind.Register, "." + arrangement);
        }
    }
}
