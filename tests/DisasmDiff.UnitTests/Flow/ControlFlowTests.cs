using DisasmDiff.Engine;
using DisasmDiff.Patterns.Flow;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Tests.Checking.Expectations;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Flow;

/// <summary>Each expected string has a letter or a digit for each instruction.</summary>
public class ControlFlowTests
{
    private const string Fail = "T: bl <CORINFO_HELP_RNGCHKFAIL>!; brk #0";

    // A cloned loop, but for what its guard compares with the length and for the slow copy's work.
    private const string Guards = "cbz x0, S; ldr w2, [x0, #8]; cmp w2, ";
    private const string Copies = """
        ; b.lt S; add x6, x0, #16
        F: ldr w3, [x6], #4; eor w4, w4, w3; subs w1, w1, #1; b.ne F; b X
        S: mov w5, #0
        L: ldr w2, [x0, #8]; cmp w5, w2; b.hs T; add x6, x0, #16; ldr w3, [x6, x5, lsl #2];
        """;

    private const string Ending = "add w5, w5, #1; cmp w5, w1; b.lt L; X: ret;" + Fail;

    [Theory]
    [InlineData("O: nop; I: cbnz w0, I; J: cbnz w1, J; cbnz w2, O; ret", "12210")]
    [InlineData("b C; B: nop; C: cbnz w0, B; ret", "0110")]
    [InlineData("L: cbz w0, X; br x1 -> A B A; A: b L; B: ret; X: ret", "11100")]
    [InlineData("cbz w0, B; A: nop; B: cbnz w1, A; ret", "0000")]
    [InlineData("cbz w0, B; A: ret; B: b A", "000")]
    [InlineData("L: blr x0; N: cbnz w1, L; ret; R: b N; stp x29, x30, [sp, #-16]!; adr x0, R; ret", "1100000")]
    public void Loop_depths(string code, string depths) =>
        Assert.Equal(depths, Spell(AssemblyText.Flow(Arch.Arm64, code), (flow, i) => (char)('0' + flow.LoopDepth(i))));

    [Theory]
    [InlineData("b.hs T; ret;" + Fail, "HHTT")]
    [InlineData("cbz w0, A; ret; A: blr x1; cbz w0, T; blr x2 <Throw()>!; brk #0;" + Fail, "HHTTTTTT")]
    [InlineData("cbz w0, A; ret; A: blr x1; cbz w0, T; blr x2; brk #0;" + Fail, "HHHHHHTT")]
    [InlineData("cbnz w0, A; bl <Throw()>!; A: ret", "HTH")]
    [InlineData("L: b.hs T; b L;" + Fail, "HHTT")]
    [InlineData("blr x0; X: ret; R: mov w0, #1; b X; stp x29, x30, [sp, #-16]!; adr x0, R; ret", "HHEEEEE")]
    [InlineData("bl F; ret; F: stp x29, x30, [sp, #-16]!; ret", "HHHH")]
    [InlineData("ret; bl <CORINFO_HELP_OVERFLOW>!", "HT")]
    [InlineData("b A; nop; A: ret", "HUH")]
    [InlineData("cbz x0, S; cmp w2, w1; b.lt S; F: ldr w3, [x0], #4; eor w4, w4, w3; cbnz w1, F; b X;"
        + "S: mov w5, #0; L: b.hs T; ldr w3, [x0, x5, lsl #2]; eor w4, w4, w3; cbnz w1, L; X: ret;" + Fail, "HHHHHHHHHHHHHTT")]
    [InlineData(Guards + "w1" + Copies + "eor w4, w4, w3;" + Ending, "HHHHHHHHHHSSSSSSSSSSHTT")]
    [InlineData(Guards + "w7" + Copies + "eor w4, w4, w3;" + Ending, "HHHHHHHHHHHHHHHHHHHHHTT")]
    [InlineData(Guards + "w1" + Copies + "orr w4, w4, w3;" + Ending, "HHHHHHHHHHHHHHHHHHHHHTT")]
    [InlineData(
        "cbz w2, L; F: ldr w3, [x0], #4; cbnz w1, F; b X; L: b.hs T; ldr w3, [x0, x5]; cbnz w1, L; X: ret;" + Fail, "HHHHHHHHTT")]
    [InlineData(
        "b.lt L; F: mul w3, w3, w3; cbnz w1, F; b X; L: b.hs T; ldr w3, [x0, x5]; cbnz w1, L; X: ret;" + Fail, "HHHHHHHHTT")]
    [InlineData("b.le L; F: ldr w3, [x0], #4; cbnz w1, F; L: b.hs T; ldr w3, [x0, x5]; cbnz w1, L; ret;" + Fail, "HHHHHHHTT")]
    public void Hot_Throwing_Slow_Exceptional_and_Unreachable_code(string code, string kinds) =>
        Assert.Equal(kinds, Spell(AssemblyText.Flow(Arch.Arm64, code), (flow, i) => flow.BlockOf(i).Kind.ToString()[0]));

    [Theory]
    [InlineData("arm64", "stp x29, x30, [sp, #-32]!; str x19, [sp, #24]; mov x29, sp; str xzr, [x29, #16]; mov x19, x0; blr x1;"
        + "ldr x19, [sp, #24]; ldp x29, x30, [sp], #32; br x2", "<<<<..>>>")]
    [InlineData("arm64", "sub sp, sp, #512; movi v16.16b, #0; add x9, sp, #16; mov x10, #448; Z: stp q16, q16, [x9, #64]!;"
        + "subs x10, x10, #64; b.ge Z; mov w0, #1; add sp, sp, #512; ret", "<<<<<<<.>>")]
    [InlineData("arm64", "mov w1, #0; nop; nop; nop; L: cbnz w0, L; ret", ".---.>")]
    [InlineData("arm64", "cbz w0, A; b L; nop; A: blr x0; nop; L: cbnz w0, L; ret", "..-...>")]
    [InlineData(
        "x64", "push rbp; push rbx; sub rsp, 16; lea rbp, [rsp+32]; xor eax, eax; mov [rbp-16], rax; xor eax, eax; call rdi; nop;"
        + "add rsp, 16; pop rbx; pop rbp; ret", "<<<<<<...>>>>")]
    [InlineData("arm64", "mov x0, #5136; sub sp, sp, x0; stp x29, x30, [sp]; blr x1; ldp x29, x30, [sp]; mov x17, #5136;"
        + "add sp, sp, x17; ret", "<<<.>>>>")]
    [InlineData("x64", "lea r11, [rsp-40968]; call rax; mov rsp, r11; call rax; add rsp, 40968; ret", "<<<.>>")]
    [InlineData("x64", "xor eax, eax; mov [rdi], rax; ret", "..>")]
    public void Prolog_epilog_and_padding(string arch, string code, string roles) => Assert.Equal(
        roles, Spell(
            AssemblyText.Flow(Enum.Parse<Arch>(arch, ignoreCase: true), code), (flow, i) => ".<>-"[(int)flow.RoleOf(i)]));

    [Fact]
    public void A_loop_that_clears_the_frame_is_no_loop() => Assert.Empty(AssemblyText.Flow(
        Arch.X64,
        "sub rsp, 512; vxorps xmm8, xmm8, xmm8; mov rax, -480; Z: vmovdqa [rsp+rax+496], xmm8; add rax, 16; jne Z; ret").Loops);

    [Fact]
    public void A_very_long_method_needs_no_deep_stack()
    {
        string code = string.Concat(Enumerable.Range(0, 7_000).Select(i => $"L{i}: b.hs T; add w0, w0, #1; cbnz w0, L{i};"));
        ControlFlow flow = AssemblyText.Flow(Arch.Arm64, code + "ret;" + Fail);
        Assert.Equal((7_000, 21_000), (flow.Loops.Length, flow.HotLoops.Sum(loop => loop.InstructionCount)));
    }

    [Fact]
    public void A_listing_is_analysed_once_and_a_copy_anew()
    {
        Listing listing = Claims.Listing(Claims.Parse("arm64 7: call").Targets.Single(), "ret");
        Assert.Same(listing.Flow, listing.Flow);
        Assert.Single((listing with { Instructions = AssemblyText.Parse(Arch.Arm64, "L: b L") }).Flow.Loops);
    }

    private static string Spell(ControlFlow flow, Func<ControlFlow, int, char> letter) =>
        string.Concat(Enumerable.Range(0, flow.Instructions.Length).Select(i => letter(flow, i)));
}
