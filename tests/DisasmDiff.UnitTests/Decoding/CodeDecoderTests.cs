using DisasmDiff.Engine;
using DisasmDiff.Engine.Decoding.Instructions;
using DisasmDiff.Patterns.Isa;
using DisasmDiff.Patterns.Isa.Arm64;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Tests.Decoding;

public class CodeDecoderTests
{
    [Fact]
    public void Arm64_places_inside_the_method_are_labels_and_the_rest_are_addresses()
    {
        const string Hex = "80000034 e0ffff10 feffff97 02000094 e1ffff54 0000015c 000000b0 00010014";
        Assert.Equal(
            [
                "L1: cbz w0, L3", "adr x0, L1", "bl 0x7f0000001010", "L2: bl L4", "L3: b.ne L2",
                "L4: ldr d0, 0x7f0000003024", "adrp x0, 0x7f0000002000", "b 0x7f000000142c",
            ],
            HexCode.Text(Arch.Arm64, Hex));
        Assert.Equal(
            [
                FlowKind.ConditionalJump, FlowKind.Next, FlowKind.Call, FlowKind.Call, FlowKind.ConditionalJump,
                FlowKind.Next, FlowKind.Next, FlowKind.Jump,
            ],
            HexCode.Decode(Arch.Arm64, Hex).Select(instruction => instruction.Flow));
    }

    [Fact]
    public void The_same_bytes_reach_another_place_from_each_offset()
    {
        Assert.Equal(["b L1", "L1: b L2", "L2: ret"], HexCode.Text(Arch.Arm64, "01000014 01000014 c0035fd6"));
        Assert.Equal(["jmp L1", "L1: jmp L2", "L2: ret"], HexCode.Text(Arch.X64, "eb00 eb00 c3"));
        Assert.Equal(
            ["mov eax, [0x7f0000001116]", "mov eax, [0x7f000000111c]"], HexCode.Text(Arch.X64, "8b0500010000 8b0500010000"));
    }

    [Fact]
    public void X64_places_inside_the_method_are_labels_and_the_rest_are_addresses() =>
        Assert.Equal(
            ["L1: je L2", "lea rax, L1", "call 0x7f0000001010", "L2: jmp [0x7f0000001124]", "int3"],
            HexCode.Text(Arch.X64, "740c 488d05f7ffffff e8f2ffffff ff2500010000 cc"));

    [Fact]
    public void Decoding_goes_on_after_what_is_unknown()
    {
        Assert.Equal([".inst 0x02000001", "ret", ".byte 0x7f"], HexCode.Text(Arch.Arm64, "01000002 c0035fd6 7f"));
        Assert.Equal([".byte 6", "ret", ".byte 0xe8"], HexCode.Text(Arch.X64, "06 c3 e8"));
    }

    [Fact]
    public void A_post_index_and_an_extend_belong_to_their_memory_operand()
    {
        var code = HexCode.Decode(Arch.Arm64, "20845ff8 01d862b8");
        Assert.Equal(
            new MemoryOperand { Base = Arm64Registers.Find("x1"), Displacement = -8, Writeback = Writeback.PostIndex },
            code[0].Operands[^1]);
        Assert.Equal(
            new MemoryOperand { Base = Arm64Registers.Find("x0"), Index = Arm64Registers.Find("w2"), Modifier = new("sxtw", 2) },
            code[1].Operands[^1]);
    }

    [Fact]
    public void Capstone_gives_the_x64_text_but_labels_stay_and_Iced_fills_its_gaps() =>
        Assert.Equal(
            ["L1: mov eax, dword ptr [rdi + rsi*4 + 0x10]", "vbroadcasti128 ymm0, xmmword ptr [rdi]", "jne L1"],
            HexCode.Text(Arch.X64, "8b44b710 c4e27d5a07 75f5", X64Decoder.Capstone));

    [Theory]
    [InlineData("arm64", X64Decoder.Iced)]
    [InlineData("x64", X64Decoder.Iced)]
    [InlineData("x64", X64Decoder.Capstone)]
    internal void Any_bytes_decode_and_print_with_none_lost(string archName, X64Decoder decoder)
    {
        var arch = archName == "arm64" ? Arch.Arm64 : Arch.X64;
        var code = new byte[120_001];
        new Random(4).NextBytes(code);

        var instructions = Labels.Assign(CodeDecoder.Decode(arch, code, HexCode.Address, decoder));

        Assert.Equal(code, instructions.SelectMany(instruction => instruction.Bytes).ToArray());
        Assert.Equal(instructions.Skip(1).Select(each => each.Offset), instructions.SkipLast(1).Select(each => each.End));
        Assert.DoesNotContain(instructions, each => InstructionPrinter.Text(arch, each) is [] or [.., ' ' or ',']);
    }
}
