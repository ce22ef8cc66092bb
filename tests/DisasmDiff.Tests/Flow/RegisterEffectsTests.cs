using DisasmDiff.Engine.Decoding;
using DisasmDiff.Patterns.Flow;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Flow;

public class RegisterEffectsTests
{
    [Theory]
    [InlineData("add w0, w1, w2, lsl #2", "x1 x2", "x0")]
    [InlineData("subs x0, x0, #1", "x0", "x0 flags")]
    [InlineData("cmp w0, w1", "x0 x1", "flags")]
    [InlineData("ccmp w0, #1, #0, eq", "x0 flags", "flags")]
    [InlineData("csel w0, w1, wzr, gt", "x1 flags", "x0")]
    [InlineData("mov x0, #1", "", "x0")]
    [InlineData("movk x0, #1, lsl #16", "x0", "x0")]
    [InlineData("mov v0.s[1], w1", "v0 x1", "v0")]
    [InlineData("bsl v0.16b, v1.16b, v2.16b", "v0 v1 v2", "v0")]
    [InlineData("ldp x0, x1, [x2], #16", "x2", "x0 x1 x2")]
    [InlineData("ld1 {v0.16b, v1.16b}, [x0]", "x0", "v0 v1")]
    [InlineData("stlr w0, [x1]", "x0 x1", "")]
    [InlineData("stp x29, x30, [sp, #-16]!", "x29 x30 sp", "sp")]
    [InlineData("stlxr w2, w0, [x1]", "x0 x1", "x2")]
    [InlineData("casal w0, w1, [x2]", "x0 x1 x2", "x0")]
    [InlineData("ldaddal w0, w1, [x2]", "x0 x2", "x1")]
    [InlineData("L: cbz x3, L", "x3", "")]
    public void Arm64_effects(string text, string reads, string writes)
    {
        static RegisterSet Set(string names) => names.Split(' ').Aggregate(
            RegisterSet.None, (set, name) =>
                set | (name == "flags" ? RegisterSet.Flags : RegisterSet.Of(Arm64Registers.Find(name))));
        RegisterEffects effects = RegisterEffects.Of(AssemblyText.Parse(Arch.Arm64, text)[0], Arch.Arm64);
        Assert.Equal((Set(reads), Set(writes)), (effects.Reads, effects.Writes));
    }

    [Theory]
    [InlineData("blr x1", "x0 x8 x15 x30 v0 v16", "x19 x29 v8 sp")]
    [InlineData("bl <CORINFO_HELP_ASSIGN_REF>", "x12 x14 x15 x30", "x0 x11 v0")]
    public void A_call_overwrites_the_volatile_registers(string text, string lost, string kept)
    {
        RegisterSet writes = RegisterEffects.Of(AssemblyText.Parse(Arch.Arm64, text)[0], Arch.Arm64).Writes;
        Assert.All(lost.Split(' '), name => Assert.True(writes.Contains(Arm64Registers.Find(name))));
        Assert.All(kept.Split(' '), name => Assert.False(writes.Contains(Arm64Registers.Find(name))));
    }

    [Theory]
    [InlineData("01f7", "add edi, esi")]
    [InlineData("39f7", "cmp edi, esi")]
    [InlineData("31c0", "xor eax, eax")]
    [InlineData("8d04b7", "lea eax, [rdi+rsi*4]")]
    [InlineData("8937", "mov [rdi], esi")]
    [InlineData("ff07", "inc dword ptr [rdi]")]
    [InlineData("0fb607", "movzx eax, byte ptr [rdi]")]
    [InlineData("6bc703", "imul eax, edi, 3")]
    [InlineData("f7e6", "mul esi")]
    [InlineData("f7fe", "idiv esi")]
    [InlineData("99", "cdq")]
    [InlineData("4898", "cdqe")]
    [InlineData("d3e0", "shl eax, cl")]
    [InlineData("53", "push rbx")]
    [InlineData("5b", "pop rbx")]
    [InlineData("f00fc107", "lock xadd [rdi], eax")]
    [InlineData("c4e2c3f6c6", "mulx rax, rdi, rsi")]
    [InlineData("c5f5fec2", "vpaddd ymm0, ymm1, ymm2")]
    [InlineData("c4e2f1a9c2", "vfmadd213sd xmm0, xmm1, xmm2")]
    [InlineData("c5f81107", "vmovups [rdi], xmm0")]
    [InlineData("660ffec1", "paddd xmm0, xmm1")]
    public void X64_effects_agree_with_Iced(string hex, string text)
    {
        byte[] code = Convert.FromHexString(hex);
        Instruction instruction = CodeDecoder.Decode(Arch.X64, code, 0).Single();
        Assert.Equal(text, Patterns.Printing.InstructionPrinter.Text(Arch.X64, instruction));

        var used = new Iced.Intel.InstructionInfoFactory().GetInfo(Iced.Intel.Decoder.Create(64, code).Decode())
            .GetUsedRegisters().ToList();
        RegisterSet Used(Iced.Intel.OpAccess access) =>
            used.Where(each => each.Access == access || each.Access == Iced.Intel.OpAccess.ReadWrite)
            .Aggregate(RegisterSet.None, (set, each) => set | RegisterSet.Of(IcedOperands.Convert(each.Register)));
        RegisterEffects effects = RegisterEffects.Of(instruction, Arch.X64);
        Assert.Equal(
            (Used(Iced.Intel.OpAccess.Read), Used(Iced.Intel.OpAccess.Write)),
            (effects.Reads - RegisterSet.Flags, effects.Writes - RegisterSet.Flags));
    }
}
