using DisasmDiff.Engine;
using DisasmDiff.Engine.Analysis;
using DisasmDiff.Patterns.Rules;
using DisasmDiff.Rendering;
using static DisasmDiff.Tests.Analysis.Arm64Listing;

namespace DisasmDiff.Tests.Rendering;

public class DiffViewTests
{
    private const string Before = "mov w3, #0; top: lsl x4, x1, #2; ldr w4, [x0, x4]; sub w1, w1, w4; cbnz w1, top; ret";
    private const string After = "mov w3, #0; top: ldr w5, [x0, x1, lsl #2]; sub w1, w1, w5; cbnz w1, top; ret";

    [Fact]
    public void With_room_the_sides_stand_side_by_side() => Assert.Equal(
        """
        F()

        8.0.31-arm64@neoverse-n1 (fullopts) | 10.0.12-arm64@neoverse-n1 (fullopts)
        ------------------------------------+-------------------------------------------------------------
        00         mov     w3, #0           | 00         mov     w3, #0
        04   / L1: lsl     x4, x1, #2       -
             |     ldr     w4, [x0, x4]     ~ 04   / L1: ldr     w5, [x0, x1, lsl #2]  < scaled-addressing
             |     sub     w1, w1, w4       r      |     sub     w1, w1, w5
             \     cbnz    w1, L1           |      \     cbnz    w1, L1
        14 e       ret                      | 10 e       ret
        ------------------------------------+-------------------------------------------------------------
        bytes 24 -> 20 (-4)   instructions 6 -> 5 (-1)   in hot loops 4 -> 3 (-1)
        gained scaled-addressing
        improved: hot loop 4 -> 3 instructions, about 20% faster

        ~ changed   r other registers   e epilog   | loop
        """,
        Draw(Before, After, width: null));

    [Fact]
    public void A_narrow_terminal_gets_the_unified_form() => Assert.Equal(
        """
        F()

        --- 8.0.31-arm64@neoverse-n1 (fullopts)
        +++ 10.0.12-arm64@neoverse-n1 (fullopts)
          00         mov     w3, #0
        - 04   / L1: lsl     x4, x1, #2
        -      |     ldr     w4, [x0, x4]
        -      |     sub     w1, w1, w4
        + 04   / L1: ldr     w5, [x0, x1, lsl #2]  < scaled-addressing
        +      |     sub     w1, w1, w5
               \     cbnz    w1, L1
          10 e       ret
        bytes 24 -> 20 (-4)   instructions 6 -> 5 (-1)
        in hot loops 4 -> 3 (-1)
        gained scaled-addressing
        improved: hot loop 4 -> 3 instructions, about 20% faster

        e epilog   | loop
        """,
        Draw(Before, After, width: 64));

    [Theory]
    [InlineData(30)]
    [InlineData(80)]
    [InlineData(100)]
    [InlineData(140)]
    public void A_long_instruction_wraps_and_loses_nothing(int width)
    {
        var name = string.Concat(Enumerable.Repeat("界Zq", 70));

        var text = Draw($"bl <{name}>; ret", $"neg w0, w0; bl <{name}>; ret", width);

        Assert.All(text.Split('\n'), line => Assert.InRange(line.Length + line.Count(letter => letter == '界'), 0, width));
        Assert.Equal(width < 100 ? 70 : 140, text.Count(letter => letter == 'Z'));
    }

    [Fact]
    public void A_pure_rename_is_said_once_and_its_rows_are_not_doubled()
    {
        var text = Draw("ldr w3, [x0]; str w3, [x1]; ret", "ldr w4, [x0]; str w4, [x1]; ret", width: 50);

        Assert.Contains("only a register rename: w3 -> w4", text);
        Assert.Equal(2, text.Split('\n').Count(line => line is ['r', ' ', ..] && line.Contains("w4")));
        Assert.DoesNotContain("w3,", text);
    }

    [Fact]
    public void Unified_lines_share_their_columns_when_only_one_side_has_labels() => Assert.Contains(
        """
        - 00       cbz     w0, L1
        - 04       neg     w1, w1
        - 08 e L1: ret
        + 00 e     ret
        """,
        Draw("cbz w0, end; neg w1, w1; end: ret", "ret", width: 50));

    [Fact]
    public void Long_unchanged_runs_fold_and_say_how_much()
    {
        var run = string.Concat(Enumerable.Range(0, 100).Select(i => $"add w0, w0, #{i}; "));

        var text = Draw(run + "neg w0, w0; ret", run + "ret", width: null);

        Assert.Contains("... 95 unchanged instructions", text);
        Assert.DoesNotContain("#94", text);
        Assert.Contains("#95", text);
    }

    [Fact]
    public void In_colour_the_changed_operand_alone_is_inverted() =>
        Assert.Matches(
            "\e\\[7;[0-9;]+m#12\e\\[0m\\]", Draw("ldr w0, [x0, #8]; ret", "ldr w0, [x0, #12]; ret", 120, colour: true));

    [Theory]
    [InlineData(true)]
    [InlineData(false)]
    public void A_name_is_never_markup_or_an_escape_sequence(bool colour) =>
        Assert.Contains("[red]\\u001b[2J\\u202e", Draw("ret", "bl <[red]\e[2J\u202e>; ret", 120, colour));

    [Fact]
    public void Many_methods_get_a_summary_and_listings_only_of_those_that_changed()
    {
        var same = Enumerable.Range(0, 40).Select(i => ($"Same{i}()", "ret")).ToArray();
        var diff = TargetDiff.Of(On(8, [.. same, ("Sum()", After)]), On(10, [.. same, ("Sum()", Before)]), RuleSet.BuiltIn);

        var text = Draw(diff, width: null, colour: false);

        Assert.Matches(@"(?s)regressed +1 +\+4.*same +40.*Top regressions\s+Sum\(\).*hot loop 3 -> 4.*lsl +x4, x1", text);
        Assert.DoesNotContain("Same1", text);
    }

    [Fact]
    public void A_long_list_of_skipped_methods_is_cut_but_counted_and_says_where_only_one_side_skipped()
    {
        var skipped = Enumerable.Range(0, 40).Select(i => new SkippedMethod(Target(8), $"M{i}()", "It fails."));

        var text = Draw(TargetDiff.Of(On(8) with { Skipped = [.. skipped] }, On(10), RuleSet.BuiltIn), null, colour: false);

        Assert.StartsWith("Skipped 40 methods: It fails.\n  M0() on 8.0.31-arm64@neoverse-n1\n", text);
        Assert.Contains("M9() on 8.0.31-arm64@neoverse-n1\n  and 30 more", text);
    }

    private static string Draw(string from, string to, int? width, bool colour = false) =>
        Draw(TargetDiff.Of(On(8, ("F()", from)), On(10, ("F()", to)), RuleSet.BuiltIn), width, colour);

    private static string Draw(TargetDiff diff, int? width, bool colour)
    {
        var text = new StringWriter { NewLine = "\n" };
        new DiffView(new Page(text, width, colour), new ViewOptions()).Write(new DiffResult([diff]));
        return text.ToString().TrimEnd();
    }
}
