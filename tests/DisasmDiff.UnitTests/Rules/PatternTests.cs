using DisasmDiff.Patterns.Flow;
using DisasmDiff.Patterns.Isa;
using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Patterns.Syntax;
using DisasmDiff.Tests.Decoding;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Rules;

public class PatternTests
{
    [Theory]
    [InlineData("add|sub", "sub w0, w0, w1", "mul w0, w0, w1", "no instruction is 'add|sub'")]
    [InlineData("madd", "madd w0, w0, w1, w2", "add w0, w0, w1", "it is 'add', not 'madd'")]
    [InlineData("b.*", "L: b.ne L", "L: b L", "it is 'b', not 'b.*'")]
    [InlineData("add _, _, imm", "add w0, w0, #1", "add w0, w0, w1", "operand 3 (w1) is not an immediate")]
    [InlineData("add _, _", "add w0, w0", "add w0, w0, w1", "it has 3 operands")]
    [InlineData("add x, ...", "add x0, x0, x1", "add w0, w0, w1", "is not a general register of 64 bits")]
    [InlineData("mov $a, $a", "mov x1, w1", "mov w0, w1", "operand 2 (w1) is not $a (w0)")]
    [InlineData("mov $a, !$a", "mov w0, w1", "mov w0, w0", "must not be $a")]
    [InlineData("mov _, #0xcccccccd", "mov w0, #-858993459", "mov w0, #1", "is not 0xcccccccd")]
    [InlineData("lsl ..., #1..3", "lsl w0, w0, #3", "lsl w0, w0, #4", "is not between 1 and 3")]
    [InlineData("add _, _, reg", "add x0, x0, x1", "add x0, x0, x1, lsl #2", "has 'lsl'")]
    [InlineData("add _, _, w, sxtw", "add x0, x0, w1, sxtw", "add x0, x0, w1, uxtw", "has 'uxtw', and the pattern has 'sxtw'")]
    [InlineData("add _, _, _, lsl #2", "add x0, x0, x1, lsl #2", "add x0, x0, x1, lsl #3", "shifted by 3, which is not 2")]
    [InlineData("cmeq v.4s, ...", "cmeq v0.4s, v0.4s, #0", "cmeq v0.8h, v0.8h, #0", "not arranged as .4s")]
    [InlineData("mov w, v.s[0]", "mov w0, v1.s[0]", "mov w0, v1.s[1]", "the lane")]
    [InlineData("tbl $a, {$a.16b}, v", "tbl v0.16b, {v0.16b}, v1.16b", "tbl v0.16b, {v2.16b}, v1.16b", "is not a list of $a")]
    [InlineData("mov z.s, p/m, _", "mov z0.s, p0/m, w0", "mov z0.s, p0/z, #1", "is not merging (/m)")]
    [InlineData("ld1w _, p, [x, z.s, sxtw #2]", "ld1w {z0.s}, p0/z, [x0, z1.s, sxtw #2]",
        "ld1w {z0.d}, p0/z, [x0, z1.d, sxtw #2]", "not arranged as .s")]
    [InlineData("ldr _, [x, #1, mul vl]", "ldr z0, [x0, #1, mul vl]", "ldr b0, [x0, #1]", "counts bytes")]
    [InlineData("incw x, all, mul #4", "incw x0, all, mul #4", "incw x0, vl1, mul #4", "is not all")]
    [InlineData("cset _, eq|ne", "cset w0, ne", "cset w0, gt", "is not eq or ne")]
    [InlineData("dmb ishld", "dmb ishld", "dmb ish", "is not ishld")]
    [InlineData("ldr q, [x, x]", "ldr q0, [x0, x1]", "ldr q0, [x0]", "the address has no index")]
    [InlineData("ldr _, [x]", "ldr w0, [x0]", "ldr w0, [x0, #8]", "the address has a displacement")]
    [InlineData("ldr _, [_, _]", "ldr w0, [x0, #8]", "ldr w0, [x0, #8]!", "the access updates its base")]
    [InlineData("ldr _, [_, imm]", "ldr w0, [x0, #8]", "ldr w0, [x0, x1]", "has x1 as its index")]
    [InlineData("ldr _, [_], #4", "ldr w0, [x0], #4", "ldr w0, [x0, #4]", "not post-indexed")]
    [InlineData("ldr _, [!frame, ...]", "ldr w0, [x0, x1, lsl #2]", "ldr w0, [x29, #16]", "the base (x29) must not be")]
    [InlineData("ldr _, [$p, #$a]; ldr _, [$p, #$b] where $b == $a + 8", "ldr x1, [x0]; ldr x2, [x0, #8]",
        "ldr x1, [x0]; ldr x2, [x0, #16]", "'$b == $a + 8' doesn't hold: $p is x0, $a is 0, $b is 16")]
    [InlineData("mul; add", "mul w0, w0, w1; add w0, w0, w1", "mul w0, w0, w1; nop; add w0, w0, w1",
        "'nop' follows, but it is not 'add'")]
    [InlineData("mov $a, _; ...; str $a, _", "mov w1, #1; nop; str w1, [x0]", "mov w1, #1; ldr x1, [x2]; str w1, [x0]",
        "'ldr x1, [x2]' overwrites $a")]
    [InlineData(
        "mov $a, _; ...; str $a, _", "mov w19, #1; blr x2; str w19, [x0]", "mov w1, #1; blr x2; str w1, [x0]", "overwrites $a")]
    [InlineData(
        "dmb; ...; dmb", "dmb ish; cbz w0, L; dmb ish; L: ret", "dmb ish; cbz w0, L; nop; L: dmb ish", "no 'dmb' follows it")]
    [InlineData("dmb; ... without ld*|st*; dmb", "dmb ish; nop; dmb ish", "dmb ish; str w0, [x1]; dmb ish",
        "'str w0, [x1]' comes before")]
    [InlineData("cmp; no b.*", "cmp w0, w1; cset w0, eq", "L: cmp w0, w1; b.eq L", "which the pattern forbids")]
    [InlineData("call \"Math.Max\"", "blr x2 <System.Math.Max(double, double)>", "blr x2 <System.BigMath.Max(int)>",
        "the callee (System.BigMath.Max(int)) is not \"Math.Max\"")]
    [InlineData("call \"Find\"", "b <A.Find<(int, int)>(int)>", "b <A.Find<int>.Other()>", "is not \"Find\"")]
    [InlineData("call !helper", "blr x2", "bl <CORINFO_HELP_BOX>", "must not be a JIT helper")]
    [InlineData(
        "guard", "cbz x0, T; ret; T: mov w0, #1; bl <Fail()>!; brk #0", "cbz x0, T; ret; T: ret", "no branch leads to a throw")]
    public void An_Arm64_pattern_matches_and_explains_a_miss(string pattern, string match, string miss, string reason) =>
        Check(Arch.Arm64, pattern, match, miss, reason);

    [Theory]
    [InlineData("mov _, [_+_*4+...]", "mov eax, [rdi+rsi*4+16]", "mov eax, [rdi+rsi+16]", "the index is not scaled")]
    [InlineData("mov _, [_+_*4]", "mov eax, [rdi+rsi*4]", "mov eax, [rdi+rsi*8]", "scaled by 8, which is not 4")]
    [InlineData("mov _, [rbp-8]", "mov eax, [rbp-8]", "mov eax, [rbp+8]", "the displacement (8) is not -8")]
    [InlineData("inc byte ptr [reg]", "inc byte ptr [rdi]", "inc dword ptr [rdi]", "of 4 bytes, not 1")]
    [InlineData("lock xadd", "lock xadd [rdi], eax", "xadd [rdi], eax", "no 'lock' prefix")]
    [InlineData("not r10d", "not r10d", "not r10", "is not r10d")]
    [InlineData("vpaddd ymm, ...", "vpaddd ymm0, ymm0, ymm1", "vpaddd xmm0, xmm0, xmm1", "is not a 'ymm' register")]
    [InlineData("call [reg+imm]", "jmp [rax+32]", "call rax", "is not a memory operand")]
    [InlineData("mov $a, _; ...; push $a", "mov ecx, 1; idiv esi; push rcx", "mov edx, 1; idiv esi; push rdx", "overwrites $a")]
    public void An_x64_pattern_matches_and_explains_a_miss(string pattern, string match, string miss, string reason) =>
        Check(Arch.X64, pattern, match, miss, reason);

    // Each begins with vpaddd zmm0, zmm1, zmm2 and vpsubd zmm3, zmm0, zmm1.
    [Theory]
    [InlineData("62f175c9fec2", true)] // vpaddd zmm0{k1}{z}, zmm1, zmm2 replaces all of zmm0.
    [InlineData("62f17549fec2", false)] // vpaddd zmm0{k1}, zmm1, zmm2 keeps some of its lanes.
    public void A_merging_mask_uses_the_old_value(string third, bool isTemporary)
    {
        var flow = ControlFlow.Analyze(
            HexCode.Decode(Arch.X64, $"62f17548fec2 62f17d48fad9 {third} c3"), Arch.X64.ConventionOn(TargetOs.Linux));
        Rule rule = RuleOf(Arch.X64, "vpaddd $t, _, _; vpsubd _, $t, _ where $t is temporary");

        Assert.Equal(isTemporary, !rule.Match(flow, Scope.Anywhere).IsEmpty);
    }

    [Fact]
    public void A_pattern_that_backtracks_without_end_is_refused()
    {
        var flow = AssemblyText.Flow(Arch.Arm64, string.Concat(Enumerable.Repeat("nop;", 300)));
        Rule rule = RuleOf(Arch.Arm64, "*; ...; *; ...; *; ...; *; ...; *; ...; *; ...; ret");
        Assert.Contains("costs too much", Assert.Throws<RuleException>(() => rule.Match(flow, Scope.Anywhere)).Message);
    }

    private static Rule RuleOf(Arch arch, string pattern) =>
        RuleFileParser.Parse($"rule r\nmeans m\nkind cost\n{arch.Name()} {pattern}", "r.rules").Single();

    private static void Check(Arch arch, string pattern, string match, string miss, string reason)
    {
        Rule rule = RuleOf(arch, pattern);
        Assert.Single(rule.Match(AssemblyText.Flow(arch, match), Scope.Anywhere));
        Assert.Empty(rule.Match(AssemblyText.Flow(arch, miss), Scope.Anywhere));
        Assert.Contains(reason, rule.FindNearMiss(AssemblyText.Flow(arch, miss), Scope.Anywhere).Reason);
    }
}
