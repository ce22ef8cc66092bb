using System.Net;
using System.Text;
using System.Text.RegularExpressions;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Analysis;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Patterns.Rules;
using DisasmDiff.Reports;
using DisasmDiff.Reports.Html;
using DisasmDiff.Reports.Markdown;
using DisasmDiff.Tests.Support;
using DisasmDiff.Tests.Viewer;
using Markdig;
using static DisasmDiff.Tests.Analysis.Arm64Listing;

namespace DisasmDiff.Tests.Reports;

public class ReportTests
{
    private const string Before = "mul w0, w0, w1; add w0, w0, w2; ret";
    private const string After = "madd w0, w0, w1, w2; ret";

    private static readonly MarkdownPipeline GitHubLike = new MarkdownPipelineBuilder()
        .UsePipeTables()
        .UseAutoLinks()
        .UseEmphasisExtras()
        .Build();

    public static TheoryData<string, string> HostileTexts => new()
    {
        { "List<b>.op_Or(a|b, **c**, _d_)", null },
        { "``` `x` \\| ~~y~~ \\", null },
        { "</code></summary></details><img src=x onerror=\"f('1')\">&lt;", null },
        { "@octocat #1 [link](https://example.com) www.example.com", null },
        { "a\n```\n# b\u001b[2J\u202e", @"a\n```\n# b\u001b[2J\u202e" },
    };

    [Theory]
    [MemberData(nameof(HostileTexts))]
    public void Names_and_literals_stay_text_in_every_report(string hostile, string shown)
    {
        static string[] Tags(string html) => [.. Regex.Matches(html, @"</?\w+").Select(tag => tag.Value)];
        foreach (var (tame, report) in Reports("Tame").Zip(Reports(hostile)))
        {
            Assert.Equal(Tags(tame), Tags(report));
            var text = WebUtility.HtmlDecode(report);
            Assert.Equal(Regex.Count(tame, "Tame"), Regex.Count(text, Regex.Escape(shown ?? hostile)));
            Assert.DoesNotMatch("[\u001b\u202e]", text);
        }
    }

    [Fact]
    public void A_comment_has_its_tables_and_then_a_folded_diff_for_each_change()
    {
        var markdown = Written(output => MarkdownReport.Write(
            output, "a.cs", Result(On(8, ("F()", Before), ("G()", "ret")), On(10, ("F()", After), ("G()", "ret"))), new()));
        Assert.Contains("| 16 → 12 (-4) -25.0% | 4 → 3 (-1) -25.0% | 1 improved, 1 same |", markdown);
        Assert.Matches(
            @"\| `F\(\)` \| arm64 \| 12 → 8 \| -4 \| improved \| `[^|]+` \| `\+madd` `-unfused-multiply` \|", markdown);
        Assert.Matches(
            @"(?s)<details><summary><code>F\(\)</code>.*```diff\n.*\n- .*mul .*\n\+ .*madd .*```\n\n</details>\n$", markdown);
        Assert.DoesNotContain("G()", markdown);
        Assert.DoesNotContain("narrowed", markdown);
    }

    [Fact]
    public void A_comment_that_a_rule_narrowed_to_nothing_says_so()
    {
        var result = new DiffResult(Result(On(8), On(10)).Targets) { Lost = ["madd"], Compared = 12 };
        Assert.Contains(
            "**This report is narrowed** by `--lost madd`. Its list and totals cover 0 of 12 comparisons.",
            Written(output => MarkdownReport.Write(output, "lib", result, new())));
    }

    [Theory]
    [InlineData(3000, 1, @"without [\d,]+ table rows and [\d,]+ diffs")]
    [InlineData(2, 4000, @"without [\d,]+ lines")]
    public void A_comment_is_cut_to_the_limit_in_whole_parts_and_keeps_its_regressions(int methods, int length, string note)
    {
        TargetListings Side(int major, string last) =>
            On(major, [.. Enumerable.Range(
                0, methods).Select(n => ($"Größe{n}()", $"{Viewing.Adds(major * length, length)}; ret")), ("Worse()", last)]);
        var markdown =
            Written(output => MarkdownReport.Write(output, "lib", Result(Side(8, "ret"), Side(10, "bl <G>; ret")), new()));

        Assert.InRange(Encoding.UTF8.GetByteCount(markdown), 55_000, 65_536);
        Assert.Matches(note, markdown);
        Assert.StartsWith("<summary><code>Worse()", Regex.Match(markdown, "<summary>.*").Value);
        var html = Markdown.ToHtml(markdown, GitHubLike);
        Assert.Equal(Regex.Count(markdown, "<details>"), Regex.Count(html, "</pre>\n</details>"));
    }

    [Fact]
    public async Task A_history_marks_the_regression_and_the_version_that_does_not_compile()
    {
        var run = await new Tool().RunAsync(
            "history", "-e", "static double M(double a, double b) => double.Max(a, b);", "--arch", "arm64", "--versions", "6-8",
            "--format", "markdown");
        Assert.Contains(@"| `6.0.36` \* | `7.0.20` | `8.0.31` |", run.Succeeded().Output);
        Assert.Matches(@"\| n/a \| 20 / 5<br>`fmax` \| ⚠️ \*\*\d+ / \d+\*\*<br>`-fmax` \|", run.Output);
        Assert.Contains("does not compile for .NET 6", run.Output);
    }

    /// <summary>Every report as HTML, with the text as its title, a glob, a method, a literal, a note and a reason.</summary>
    private static string[] Reports(string text)
    {
        TargetListings Side(int major, string code)
        {
            var listed = On(major, (text, code));
            var listing = listed.Listings[0];
            var literal = listing.Instructions[0] with { Operands = [new SymbolOperand(new Symbol(SymbolKind.String, text))] };
            return listed with
            {
                Listings = [listing with { Instructions = listing.Instructions.SetItem(0, literal), Notes = [text] }],
                Skipped = [new(listed.Target, text + "2", "Why: " + text.ReplaceLineEndings(@"\n"))],
            };
        }

        var (before, after) = (Side(8, "nop; " + Before), Side(10, "nop; " + After));
        var result = new DiffResult(Result(before, after).Targets) { SideNames = (text, null), Globs = [text] };
        var narrowing = Narrowing.Of(result);
        TargetHistory[] history = [TargetHistory.Of([new(before), new(after)], RuleSet.BuiltIn)];
        return
        [
            Markdown.ToHtml(Written(output => MarkdownReport.Write(output, text, result, new())), GitHubLike),
            Markdown.ToHtml(Written(output => MarkdownReport.Write(output, text, history, narrowing)), GitHubLike),
            Written(output => DiffHtml.Write(output, text, result, new())),
            Written(output => HistoryHtml.Write(output, text, history, narrowing)),
        ];
    }

    private static DiffResult Result(TargetListings before, TargetListings after) =>
        new([TargetDiff.Of(before, after, RuleSet.BuiltIn)]);

    private static string Written(Action<TextWriter> write)
    {
        using var output = new StringWriter();
        write(output);
        return output.ToString();
    }
}
