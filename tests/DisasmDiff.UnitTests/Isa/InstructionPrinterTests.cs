using DisasmDiff.Patterns.Isa;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Tests.Decoding;

namespace DisasmDiff.Tests.Isa;

public class InstructionPrinterTests
{
    private static readonly Symbol Total = new(SymbolKind.Method, "Shop.Cart.Total(int[])");

    [Fact]
    public void Each_segment_knows_its_kind_and_its_operand() =>
        Assert.Equal(
            [
                (SegmentKind.Mnemonic, "ldr", -1), (SegmentKind.Register, "w1", 0), (SegmentKind.Register, "x0", 1),
                (SegmentKind.Register, "w2", 1), (SegmentKind.Keyword, "sxtw", 1), (SegmentKind.Immediate, "#2", 1),
            ],
            InstructionPrinter.Segments(Arch.Arm64, HexCode.Decode(Arch.Arm64, "01d862b8")[0])
                .Where(segment => segment.Kind != SegmentKind.Punctuation)
                .Select(segment => (segment.Kind, segment.Text, segment.Operand)));

    [Fact]
    public void An_address_is_named_where_it_starts_and_elided_where_it_goes_on()
    {
        var movk = HexCode.Decode(Arch.Arm64, "4105a0f2")[0];
        var start = movk with { Mnemonic = "mov", Operands = movk.Operands.SetItem(1, new SymbolOperand(Total)) };
        var rest = movk with
        {
            Operands = movk.Operands.SetItem(1, new SymbolOperand(Total, new Modifier("lsl", 16)) { IsContinuation = true }),
        };

        Assert.Equal("mov x1, <Shop.Cart.Total(int[])>", InstructionPrinter.Text(Arch.Arm64, start));
        Assert.Equal("movk x1, <...>, lsl #16", InstructionPrinter.Text(Arch.Arm64, rest));
    }

    [Fact]
    public void A_callee_is_a_comment_only_when_no_operand_shows_it()
    {
        var throughRegister = HexCode.Decode(Arch.X64, "ffd0")[0] with { Callee = Total };
        var throughCell = throughRegister with { Operands = [new MemoryOperand { Symbol = Total, Size = 8 }] };

        Assert.Equal("call rax ; Shop.Cart.Total(int[])", InstructionPrinter.Text(Arch.X64, throughRegister));
        Assert.Equal("call [<Shop.Cart.Total(int[])>]", InstructionPrinter.Text(Arch.X64, throughCell));
    }

    [Fact]
    public void A_switch_lists_its_cases_and_they_are_numbered_with_the_other_labels()
    {
        var code = HexCode.Decode(Arch.X64, "7403 ffe0 c3 c3");
        code = Labels.Assign(code.SetItem(1, code[1] with { TableTargets = [new(5, ""), new(4, ""), new(5, "")] }));

        Assert.Equal(
            ["je L2", "jmp rax ; L2, L1, L2", "ret", "ret"], code.Select(each => InstructionPrinter.Text(Arch.X64, each)));
        Assert.Equal([null, null, "L1", "L2"], code.Select(each => each.Label));
    }
}
