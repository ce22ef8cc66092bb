using DisasmDiff.Engine.Decoding.Instructions;
using DisasmDiff.Patterns.Isa;
using DisasmDiff.Patterns.Isa.Arm64;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Isa;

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
    [InlineData("mov z0.s, p1/m, z2.s", "v0 v2 p1", "v0")]
    [InlineData("ld1w {z0.s}, p1/z, [x0, z2.s, sxtw #2]", "x0 v2 p1", "v0")]
    [InlineData("whilelt p0.s, w1, w2", "x1 x2", "p0 flags")]
    [InlineData("cmpeq p0.s, p1/z, z0.s, #0", "p1 v0", "p0 flags")]
    [InlineData("fcmeq p0.s, p1/z, z0.s, z1.s", "p1 v0 v1", "p0")]
    [InlineData("incw x0, all, mul #4", "x0", "x0")]
    [InlineData("prfw pldl1keep, p0, [x0]", "p0 x0", "")]
    [InlineData("ldff1b {z0.b}, p0/z, [x0]", "p0 x0 ffr", "v0 ffr")]
    [InlineData("rdffrs p0.b, p1/z", "p1 ffr", "p0 flags")]
    [InlineData("L: cbz x3, L", "x3", "")]
    public void Arm64_effects(string text, string reads, string writes)
    {
        static RegisterSet Set(string names) => names.Split(' ').Aggregate(
            RegisterSet.None, (set, name) =>
                set | name switch
                {
                    "flags" => RegisterSet.Flags,
                    "ffr" => RegisterSet.FirstFault,
                    _ => RegisterSet.Of(Arm64Registers.Find(name)),
                });
        RegisterEffects effects = Arch.Arm64.ConventionOn(TargetOs.Linux).EffectsOf(AssemblyText.Parse(Arch.Arm64, text)[0]);
        Assert.Equal((Set(reads), Set(writes)), (effects.Reads, effects.Writes));
    }

    [Theory]
    [InlineData("blr x1", "x0 x8 x15 x30 v0 v16", "x19 x29 v8 sp")]
    [InlineData("bl <CORINFO_HELP_ASSIGN_REF>", "x12 x15 x30", "x0 x11 x14 v0")]
    [InlineData("bl <CORINFO_HELP_ASSIGN_BYREF>", "x12 x13 x14 x15 x30", "x0 x11 v0")]
    public void A_call_overwrites_the_volatile_registers(string text, string lost, string kept)
    {
        RegisterSet writes = Arch.Arm64.ConventionOn(TargetOs.Linux).EffectsOf(AssemblyText.Parse(Arch.Arm64, text)[0]).Writes;
        Assert.All(lost.Split(' '), name => Assert.True(writes.Contains(Arm64Registers.Find(name))));
        Assert.All(kept.Split(' '), name => Assert.False(writes.Contains(Arm64Registers.Find(name))));
    }

    [Theory]
    [InlineData("01f7", "add edi, esi", "rdi rsi", "rdi flags")]
    [InlineData("39f7", "cmp edi, esi", "rdi rsi", "flags")]
    [InlineData("31c0", "xor eax, eax", "", "rax flags")]
    [InlineData("8d04b7", "lea eax, [rdi+rsi*4]", "rdi rsi", "rax")]
    [InlineData("8937", "mov [rdi], esi", "rdi rsi", "memory")]
    [InlineData("ff07", "inc dword ptr [rdi]", "rdi memory", "flags memory")]
    [InlineData("0fb607", "movzx eax, byte ptr [rdi]", "rdi memory", "rax")]
    [InlineData("0f94c0", "sete al", "rax flags", "rax")]
    [InlineData("0f44c7", "cmove eax, edi", "rax rdi flags", "rax")]
    [InlineData("6bc703", "imul eax, edi, 3", "rdi", "rax flags")]
    [InlineData("f7e6", "mul esi", "rax rsi", "rax rdx flags")]
    [InlineData("f7fe", "idiv esi", "rax rdx rsi", "rax rdx flags")]
    [InlineData("99", "cdq", "rax", "rdx")]
    [InlineData("4898", "cdqe", "rax", "rax")]
    [InlineData("d3e0", "shl eax, cl", "rax rcx", "rax flags")]
    [InlineData("53", "push rbx", "rbx rsp", "rsp")]
    [InlineData("5b", "pop rbx", "rsp", "rbx rsp")]
    [InlineData("f00fc107", "lock xadd [rdi], eax", "rdi rax memory", "rax flags memory")]
    [InlineData("c4e2c3f6c6", "mulx rax, rdi, rsi", "rdx rsi", "rax rdi")]
    [InlineData("c5f5fec2", "vpaddd ymm0, ymm1, ymm2", "xmm1 xmm2", "xmm0")]
    [InlineData("c4e2f1a9c2", "vfmadd213sd xmm0, xmm1, xmm2", "xmm0 xmm1 xmm2", "xmm0")]
    [InlineData("c5f81107", "vmovups [rdi], xmm0", "rdi xmm0", "memory")]
    [InlineData("660ffec1", "paddd xmm0, xmm1", "xmm0 xmm1", "xmm0")]
    [InlineData("62f17549fec2", "vpaddd zmm0{k1}, zmm1, zmm2", "xmm0 xmm1 xmm2 k1", "xmm0")]
    [InlineData("62f175c9fec2", "vpaddd zmm0{k1}{z}, zmm1, zmm2", "xmm1 xmm2 k1", "xmm0")]
    public void X64_effects(string hex, string text, string reads, string writes)
    {
        Instruction instruction = CodeDecoder.Decode(Arch.X64, Convert.FromHexString(hex), 0).Single();
        Assert.Equal(text, InstructionPrinter.Text(Arch.X64, instruction));

        RegisterEffects effects = Arch.X64.InstructionSet().EffectsOf(instruction);
        Assert.Equal((X64Set(reads), X64Set(writes)), (effects.Reads, effects.Writes));
        Assert.Equal((reads.Contains("memory"), writes.Contains("memory")), (effects.ReadsMemory, effects.WritesMemory));
    }

    [Theory]
    [InlineData("Linux", "rsi rdi xmm6 rcx xmm0", "rbx rbp rsp")]
    [InlineData("Windows", "rcx r8 xmm5", "rsi rdi xmm6 xmm15 rsp")]
    public void An_x64_call_overwrites_what_its_system_leaves_to_the_caller(string os, string lost, string kept)
    {
        var call = AssemblyText.Parse(Arch.X64, "call rax")[0];
        RegisterSet writes = Arch.X64.ConventionOn(Enum.Parse<TargetOs>(os)).EffectsOf(call).Writes;

        Assert.True(X64Set(lost).IsSubsetOf(writes));
        Assert.False(X64Set(kept).Overlaps(writes));
    }

    private static RegisterSet X64Set(string names) => names.Split(' ').Aggregate(RegisterSet.None, (set, name) => name switch
    {
        "" or "memory" => set,
        "flags" => set | RegisterSet.Flags,
        _ => set | RegisterSet.Of(IcedOperands.Convert(Enum.Parse<Iced.Intel.Register>(name, ignoreCase: true))),
    });
}
