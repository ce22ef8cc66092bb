using DisasmDiff.Engine;
using DisasmDiff.Engine.Checking.Expectations;

namespace DisasmDiff.Tests.Checking.Expectations;

public class ExpectationEvaluatorTests
{
    private const string Unfused = "mul w0, w0, w1; add w0, w0, w2; ret";
    private const string Fused = "madd w0, w0, w1, w2; ret";
    private const string Calling = "bl <A()>; bl <B()>; ret";
    private const string Nested = "mov w0, #0; O: lsl w3, w1, #2; mov w2, #0; nop; nop; nop; nop; nop;"
        + "I: add w0, w0, w3; subs w2, w2, #1; b.ne I; cbnz w1, O; ret";

    [Theory]
    [InlineData("arm64 6->7: gains madd, loses unfused-multiply, bytes 12->8, instructions 3->2, madd 0->1")]
    [InlineData("arm64 6->7: fewer bytes, more madd, same calls, changed, no call, loses `mul $t, _, _; add _, $t, _`")]
    [InlineData("arm64 7+: madd, 1 madd, madd 1, madd = 1, madd in the body < 2, bytes <= 8, unchanged, same instructions")]
    [InlineData("arm64 7: same code as Twin, fewer calls than C.Calling(int,int), fewer bytes than Calling, same madd as Twin")]
    public void These_hold(string text) => Assert.Equal("", Evaluate(Claims.Parse(text)).FailureText);

    [Theory]
    [InlineData("arm64 7->8: gains madd", "expected no matches of madd before the change, but found 1")]
    [InlineData("arm64 6->7: gains msub", "expected at least 1 match of msub after the change, but found none")]
    [InlineData("arm64 6->7: loses madd", "expected no matches of madd after the change")]
    [InlineData("arm64 6->7: bytes 12->4", "expected 4 bytes after the change, but found 8")]
    [InlineData("arm64 6->7: madd", "it must hold on both sides")]
    [InlineData("arm64 6+: unchanged", "it has 'madd w0, w0, w1, w2' where 6.0.36-arm64@neoverse-n1 has 'mul w0, w0, w1'")]
    [InlineData("arm64 7->8: changed", "the code is the same")]
    [InlineData("arm64 7: instructions < 2", "expected fewer than 2 instructions, but found 2")]
    [InlineData("arm64 7: no call in a hot loop", "no code in a hot loop, so this asserts nothing")]
    [InlineData("arm64 7: loop instructions <= 9", "no code in a hot loop, so this asserts nothing")]
    [InlineData("arm64 7: madd in a loop", "it matches, but is in the body, outside loops")]
    [InlineData("arm64 7: aligned", "doesn't start on a 32-byte boundary")]
    [InlineData("arm64 6: same code as Twin", "Compared with C.Twin(int, int):")]
    [InlineData("arm64 7: more calls than Calling", "expected more than 2 matches of call (the count in C.Calling(int, int))")]
    [InlineData("arm64 7: same code as F", "this method itself")]
    [InlineData("arm64 7: same code as Nobody", "the methods are C.F(int, int), C.Twin(int, int)")]
    [InlineData("arm64 7: same code as C.*", "could be any of")]
    public void These_fail_and_say_why(string text, string reason) =>
        Assert.Contains(reason, Evaluate(Claims.Parse(text)).FailureText);

    [Theory]
    [InlineData(
        "loop instructions 3, loops 2, 1 loop at depth 2, instructions in a loop 11, `lsl` at depth 1 = 1, no `lsl` at depth 2")]
    [InlineData("padding 20, aligned loop, aligned loops = 1, `mov` outside loops 1, no instructions at depth 3")]
    public void Loops_and_padding_are_counted(string clauses) =>
        Assert.Equal(
            "", Claims.Evaluate(Claims.Parse("arm64 7: " + clauses), target => [Claims.Listing(target, Nested)]).FailureText);

    [Fact]
    public void A_failure_shows_the_line_the_candidate_and_the_listing_once_for_equal_versions() => Assert.Equal(
        """
        a.cs(1,12): failed: expect arm64 6-7: scaled-addressing, bytes 8

          C.F(int, int) on 6.0.36-arm64@neoverse-n1, 7.0.20-arm64@neoverse-n1
            scaled-addressing: expected at least 1 match of scaled-addressing, but found none.
              The nearest candidate is 'ldr w0, [x0, x1]' at 0004: the index is not scaled.
            bytes 8: expected 8 bytes, but found 12.

              0000  lsl x1, x1, #2
            > 0004  ldr w0, [x0, x1]
              0008  ret
        """,
        Claims.Evaluate(
            Claims.Parse("arm64 6-7: scaled-addressing, bytes 8"),
            target => [Claims.Listing(target, "lsl x1, x1, #2; ldr w0, [x0, x1]; ret")]).FailureText);

    [Fact]
    public void A_long_listing_is_cut_to_what_is_near_the_marks()
    {
        string filler = string.Concat(Enumerable.Repeat("add w0, w0, #1;", 200));
        string text =
            Claims.Evaluate(Claims.Parse("arm64 7: no madd"), target => [Claims.Listing(target, filler + Fused)]).FailureText;
        Assert.Contains("... 190 more", text);
        Assert.Contains("> 0320  madd", text);
    }

    [Fact]
    public void A_change_fails_with_its_sides_swapped()
    {
        Expectation expectation = Claims.Parse("arm64 6->7: gains madd");
        Assert.Equal((true, false), (Evaluate(expectation).Passed, Evaluate(expectation.Swapped()).Passed));
    }

    [Fact]
    public void Only_keeps_the_assertions_whose_targets_are_all_wanted()
    {
        Assert.Equal([7], Claims.Parse("arm64 6+: madd").Only(target => target.Runtime.Major == 7).Targets.Select(
            target => target.Runtime.Major));
        Assert.Null(Claims.Parse("arm64 6->7: gains madd").Only(target => target.Runtime.Major == 7));
    }

    [Fact]
    public void A_method_with_no_listing_fails_with_the_reason()
    {
        Expectation expectation = Claims.Parse("arm64 7: no call");
        Target target = expectation.Targets.Single();
        var skipped = new SkippedMethod(target, "C.F()", "It is abstract.") { Origin = new("F", Claims.At(21)) };
        Assert.Contains("C.F() has no listing: It is abstract.", expectation.Evaluate(new Dictionary<Target, TargetListings>
        {
            [target] = new(target, [], [skipped]),
        }).FailureText);
        Assert.False(Claims.Evaluate(expectation, _ => []).Passed);
    }

    [Fact]
    public void Each_instantiation_is_paired_by_name_and_must_hold()
    {
        ExpectationOutcome outcome = Claims.Evaluate(Claims.Parse("arm64 6->7: gains madd"), target =>
        [
            Claims.Listing(target, target.Runtime.Major == 6 ? Unfused : Fused) with { Method = "F<int>()" },
            Claims.Listing(target, Unfused) with { Method = "F<long>()" },
        ]);
        Assert.Equal("F<long>()", Assert.Single(outcome.Failures).Finding.Listing.Method);
    }

    private static ExpectationOutcome Evaluate(Expectation expectation) => Claims.Evaluate(expectation, target =>
    [
        Claims.Listing(target, target.Runtime.Major == 6 ? Unfused : Fused),
        Claims.Listing(target, Fused, "Twin"),
        Claims.Listing(target, Calling, "Calling"),
    ]);
}
