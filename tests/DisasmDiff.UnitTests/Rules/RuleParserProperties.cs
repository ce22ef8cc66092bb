using System.Text.RegularExpressions;
using CsCheck;
using DisasmDiff.Engine;
using DisasmDiff.Patterns.Flow;
using DisasmDiff.Patterns.Isa;
using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Patterns.Rules;
using DisasmDiff.Patterns.Syntax;
using DisasmDiff.Tests.Checking.Expectations;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Rules;

public partial class RuleParserProperties
{
    private const string Arm64Code =
        "stp x29, x30, [sp, #-16]!; L: ldr w2, [x0, w1, sxtw #2]; mul w2, w2, w1; add x0, x0, x2, lsl #3;"
        + "ldr q0, [x0], #16; mov w3, v0.s[1]; fcmp d0, #0.0; b.hs T; cbnz w2, L; blr x3; ret;"
        + "T: bl <CORINFO_HELP_RNGCHKFAIL>!; brk #0";

    private const string X64Code =
        "push rbp; L: mov eax, [rdi+rsi*4+16]; lock xadd [rdi], eax; jne L; call [rax+8]; pop rbp; ret";

    private static readonly Gen<string> Token = Gen.OneOfConst([.. """
        , , ; ; ... .. . | ! [ ] # $a $b #$n #$m : _ * + - -> " ` // = == != <= < 0 1 4 32 0x 0.0 99999999999
        where and no without is temporary call guard lock ldr mov add w x v.4s reg mem imm lsl extend rax ptr byte frame helper
        gains loses same fewer than as code bytes padding loop loops instructions aligned unchanged
        in on at depth hot path arm64 x64 @ max 6 7 11 é \u0000 ( < >
        """.Split([' ', '\n'])]);

    private static readonly Gen<string> Arm64Instruction =
        from a in Gen.Int[0, 28]
        from b in Gen.Int[0, 28]
        from n in Gen.Int[1, 3]
        from offset in Gen.Int[-256, 5000]
        from text in Gen.OneOfConst(
            $"add x{a}, x{b}, w{a}, sxtw #{n}", $"ldr w{a}, [x{b}, #{offset}]", $"str q{a}, [x{b}, #{offset}]!",
            $"ldp x{a}, x{b}, [sp], #{offset}", $"ldr d{a}, [x{b}, x{a}, lsl #{n}]", $"mov w{a}, v{b}.s[{n}]",
            $"csel w{a}, w{b}, wzr, lt", $"movk x{a}, #{offset}, lsl #16", $"ld2 {{v{a}.s, v{b}.s}}[{n}], [x0]")
        select text;

    private static readonly Gen<string> X64Instruction =
        from a in Gen.Int[8, 15]
        from b in Gen.Int[8, 15]
        from scale in Gen.OneOfConst(2, 4, 8)
        from offset in Gen.Int[1, 5000]
        from text in Gen.OneOfConst(
            $"mov r{a}d, [r{b}+r{a}*{scale}+{offset}]", $"lock add dword ptr [r{a}-{offset}], {scale}",
            $"vpaddd ymm{a}, ymm{b}, [r{a}+r{b}]", $"imul r{a}, r{b}, -{offset}", $"lea r{a}, [r{b}*{scale}]")
        select text;

    [Fact]
    public void A_printed_instruction_is_a_pattern_for_itself_and_no_other()
    {
        foreach ((Arch arch, Gen<string> instruction) in new[] { (Arch.Arm64, Arm64Instruction), (Arch.X64, X64Instruction) })
        {
            Seeded(instruction.Array[2], 1000, lines =>
            {
                ControlFlow flow = AssemblyText.Flow(arch, string.Join(';', lines));
                string[] printed = [.. flow.Instructions.Select(each => InstructionPrinter.Text(arch, each))];
                int[] expected = printed[0] == printed[1] ? [0, 1] : [0];
                Assert.Equal(
                    expected, Parse(arch, printed[0]).Match(flow, Scope.Anywhere).Select(match => match.Instructions[0]));
            });
        }
    }

    [Fact]
    public void A_damaged_pattern_is_refused_at_a_place_in_its_line_or_can_be_matched()
    {
        ControlFlow[] flows = [AssemblyText.Flow(Arch.Arm64, Arm64Code), AssemblyText.Flow(Arch.X64, X64Code)];
        var damaged =
            from form in Gen.OneOfConst([.. RuleSet.BuiltIn.Rules.SelectMany(rule => rule.Forms)])
            from text in Damaged(form.Text)
            select (form.Arch, Text: text);
        Seeded(damaged, 4000, each =>
        {
            try
            {
                Rule rule = Parse(each.Arch, each.Text);
                if (rule.Match(flows[(int)each.Arch], Scope.Anywhere).IsEmpty)
                    Assert.NotEmpty(rule.FindNearMiss(flows[(int)each.Arch], Scope.Anywhere).Reason);
            }
            catch (RuleException error)
            {
                AssertPlace(error, "4", each.Text.Length + "arm64 ".Length + 1);
            }
        });
    }

    [Fact]
    public void A_damaged_expectation_is_refused_at_a_place_in_its_line_or_can_be_evaluated()
    {
        var damaged = Gen.OneOfConst(
            "arm64 6->7: gains madd, bytes 24->20", "arm64@max 10+: no call in a hot loop, instructions <= 5",
            "x64 6-7: unchanged", "arm64@armv8.0->max 9: 2 `ldr _, [$a, ...]; ...; add $a, ...` at depth 1",
            "8: fewer calls than F(int, int), aligned loop, padding 4")
            .SelectMany(Damaged);
        Seeded(damaged, 4000, text =>
        {
            try
            {
                var outcome = Claims.Evaluate(Claims.Parse(text), target =>
                    [Claims.Listing(target, target.Arch == Arch.X64 ? X64Code : Arm64Code)]);
                Assert.NotEmpty(outcome.Expectation.Assertions);
                Assert.Equal(outcome.Passed, outcome.FailureText.Length == 0);
            }
            catch (DisasmDiffException error)
            {
                AssertPlace(error, "1", text.Length + Claims.At(1).Column);
            }
        });
    }

    private static Gen<string> Damaged(string text) =>
        Gen.Select(Gen.Int[0, 200], Gen.Int[0, 6], Token, Gen.OneOfConst("", " "))
            .Array[1, 3].Select(edits => edits.Aggregate(text, (line, edit) =>
        {
            int at = edit.Item1 % (line.Length + 1);
            return line.Remove(at, Math.Min(edit.Item2, line.Length - at)).Insert(at, edit.Item4 + edit.Item3 + edit.Item4);
        }));

    private static void Seeded<T>(Gen<T> gen, int cases, Action<T> check)
    {
        var random = new PCG(1, 2024);
        for (int i = 0; i < cases; i++)
        {
            T value = gen.Generate(random, null, out _);
            Exception failure = Record.Exception(() => check(value));
            Assert.True(failure is null, $"{Check.Print(value)}: {failure}");
        }
    }

    private static void AssertPlace(Exception error, string line, int lastColumn)
    {
        Match place = Place().Match(error.Message);
        Assert.Equal(line, place.Groups[1].Value);
        Assert.InRange(int.Parse(place.Groups[2].Value, System.Globalization.CultureInfo.InvariantCulture), 1, lastColumn);
    }

    private static Rule Parse(Arch arch, string pattern) =>
        RuleFileParser.Parse($"rule r\nmeans m\nkind cost\n{arch.Name()} {pattern}", "r").Single();

    [GeneratedRegex(@"^[\w.]+\((\d+),(\d+)\): ")]
    private static partial Regex Place();
}
