using DisasmDiff.Patterns.Isa;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Tests.Decoding;

/// <summary>Each case's bytes are what LLVM assembles from its text.</summary>
public class X64TextTests
{
    [Theory]
    [InlineData("8b44b710", "mov eax, [rdi+rsi*4+16]")]
    [InlineData("8d0437", "lea eax, [rdi+rsi]")]
    [InlineData("0fb704cdecffffff", "movzx eax, word ptr [rcx*8-20]")]
    [InlineData("837f0800", "cmp dword ptr [rdi+8], 0")]
    [InlineData("448885f8efffff", "mov [rbp-0x1008], r8b")]
    [InlineData("d220", "shl byte ptr [rax], cl")]
    [InlineData("b8cdcccccc", "mov eax, 0xcccccccd")]
    [InlineData("b8ffffffff", "mov eax, -1")]
    [InlineData("4805f0d8ffff", "add rax, -0x2710")]
    [InlineData("4883e4e0", "and rsp, -32")]
    [InlineData("83e01f", "and eax, 0x1f")]
    [InlineData("6bc005", "imul eax, eax, 5")]
    [InlineData("f00fb137", "lock cmpxchg [rdi], esi")]
    [InlineData("f3aa", "rep stosb")]
    [InlineData("64488b042500000000", "mov rax, fs:[0]")]
    [InlineData("ff5020", "call [rax+32]")]
    [InlineData("0f4dc6", "cmovge eax, esi")]
    [InlineData("c5fb5807", "vaddsd xmm0, xmm0, qword ptr [rdi]")]
    [InlineData("c5f0c2c201", "vcmpltps xmm0, xmm1, xmm2")]
    [InlineData("62f174d95800", "vaddps zmm0{k1}{z}, zmm1, dword ptr [rax]{1to16}")]
    [InlineData("62f1f5385800", "vaddpd ymm0, ymm1, qword ptr [rax]{1to4}")]
    [InlineData("62e17c4a110f", "vmovups [rdi]{k2}, zmm17")]
    [InlineData("62f1747858c2", "vaddps zmm0, zmm1, zmm2, {rz-sae}")]
    [InlineData("62f3750825c2ca", "vpternlogd xmm0, xmm1, xmm2, 0xca")]
    [InlineData("c5f898c9", "kortestw k1, k1")]
    public void Instructions_read_back_as_written(string hex, string text) => Assert.Equal([text], HexCode.Text(Arch.X64, hex));

    // The bytes and the operands are from the listing of .NET 11's JIT.
    [Theory]
    [InlineData("62F67C08814602", "vbitrev xmm0, [rsi+32]")]
    [InlineData("62F67C4981C8", "vbitrev zmm1{k1}, zmm0")]
    [InlineData("62F67428804601", "vbmacor16x16x16 ymm0, ymm1, [rsi+32]")]
    [InlineData("62F6F44880842488000000", "vbmacxor16x16x16 zmm0, zmm1, [rsp+136]")]
    public void Bit_matrix_instructions_are_decoded(string hex, string text)
    {
        var instruction = HexCode.Decode(Arch.X64, hex).Single();
        var effects = Arch.X64.InstructionSet().EffectsOf(instruction);

        Assert.Equal([text], HexCode.Text(Arch.X64, hex));
        Assert.Equal(RegisterSet.Of(instruction.Operands[0]), effects.Writes);
        Assert.Equal(text != "vbitrev xmm0, [rsi+32]", effects.Reads.Overlaps(effects.Writes));
    }

    [Theory]
    [InlineData("90")]
    [InlineData("6690")]
    [InlineData("0f1f4000")]
    [InlineData("66660f1f840000000000")]
    public void Padding_of_any_length_is_one_nop(string hex) => Assert.Equal(["nop"], HexCode.Text(Arch.X64, hex));
}
