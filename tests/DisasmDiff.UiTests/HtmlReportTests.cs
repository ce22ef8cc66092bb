#nullable enable
using System.Globalization;
using static DisasmDiff.UiTests.Support.SampleReports;

namespace DisasmDiff.UiTests;

/// <summary>What the reports say. Every page is opened from a file, 800 pixels wide.</summary>
public sealed partial class HtmlReportTests(Browsers browsers, SampleReports reports)
    : IClassFixture<Browsers>, IClassFixture<SampleReports>
{
    [Fact]
    public async Task A_diff_sorts_filters_and_keeps_text_as_text()
    {
        await using ReportPage report = await browsers.OpenAsync(await reports.Snippet);
        Assert.Equal("Max Copy Scale Greet", await report.NamesAsync());
        Assert.Contains(await report.TextsAsync("tr.chg"), row => row.Contains("madd"));

        await report.SortAsync("Method");
        Assert.Equal("Copy Greet Max Scale", await report.NamesAsync());
        await report.SortAsync("Change");
        await report.SortAsync("Change");
        Assert.Equal("Greet Scale Copy Max", await report.NamesAsync());

        await report.FilterAsync("+fmax");
        Assert.Equal("Max", await report.NamesAsync());
        Assert.Equal(["1 of 4"], await report.TextsAsync("#count"));
        await report.Page.ClickAsync("[data-filter='+madd']");
        Assert.Equal("Scale", await report.NamesAsync());
        await report.FilterAsync("");
        await report.Page.SelectAsync("select[aria-label=verdict]", "same");
        Assert.Equal("Greet", await report.NamesAsync());

        await report.Page.ClickAsync("#rows summary");
        Assert.Contains(await report.TextsAsync(".code td"), cell => cell.Contains(Hostile));
        Assert.Equal(["<i>.cs"], await report.TextsAsync("h1"));
        Assert.Null(await report.Page.QuerySelectorAsync("#injected, i"));
    }

    [Fact]
    public async Task The_filter_takes_rules_verdicts_and_architectures_as_whole_words()
    {
        await using ReportPage report = await browsers.OpenAsync(await reports.Review, fragment: "#sort=Method");
        (string Filter, string Names)[] cases =
        [
            ("+twist", "SameName"), ("+twist*", "SameName Store"), ("-twist", ""), ("same", "Idle"), ("\"same\"", "SameName"),
            ("X64", "Idle SameName Store"), ("arm64", ""), ("changed sto", "Store"), ("improved", ""), ("+twi", ""),
        ];
        foreach ((string filter, string names) in cases)
        {
            await report.FilterAsync(filter);
            Assert.Equal((filter, names), (filter, await report.NamesAsync()));
        }

        Assert.Equal(["Nothing matches. Rules like that: +twist, +twist-more"], await report.TextsAsync("#none"));
    }

    [Fact]
    public async Task A_row_gives_its_reason_and_explains_its_verdict_and_rules_above_the_code()
    {
        await using ReportPage report = await browsers.OpenAsync(await reports.Review, fragment: "#filter=samename&all=closed");
        Assert.Equal(["new on the hot path: twist"], await report.TextsAsync(".why"));
        await report.Page.ClickAsync("#rows summary");
        Assert.Equal(["regressed: new on the hot path: twist"], await report.TextsAsync(".findings:has(~ .code) .ruling"));
        Assert.Equal(
            [
                "regressed", "The evidence says slower, or it grew past a set limit. Estimated from the code, not timed.",
                "gained twist", "an exclusive or <b id=injected> (better without)",
            ],
            await report.TextsAsync(".findings .glossary > *"));
        Assert.Contains("another exclusive or (better without)", await report.TextsAsync(".tallies td"));
        Assert.Empty(await report.TextsAsync(".notice"));
    }

    [Fact]
    public async Task A_narrowed_diff_says_so()
    {
        await using ReportPage report = await browsers.OpenAsync(await reports.ReviewWith("--method", "S*", "--gained", "twist"));
        Assert.StartsWith(
            "This report is narrowed by --method S* --gained twist. Its list and totals cover 1 of 2 comparisons.",
            (await report.TextsAsync(".notice")).Single());
    }

    [Fact]
    public async Task A_large_diff_shows_a_page_at_a_time_and_unpacks_what_is_opened()
    {
        await using ReportPage report = await browsers.OpenAsync(await reports.Large);
        Assert.Equal(300, (await report.ColumnAsync(1)).Length);
        await report.Page.ClickAsync("#more");
        await report.LeaveByAsync("location.reload()");
        Assert.Equal(600, (await report.ColumnAsync(1)).Length);

        await report.SortAsync("Method");
        await report.SortAsync("Method");
        Assert.Equal(["M699(int)", "M698(int)"], (await report.ColumnAsync(1))[..2]);
        await report.FilterAsync("m2(");
        await report.Page.ClickAsync("#rows summary");
        await report.UntilAsync("document.querySelector('tr.chg')");
        Assert.Equal(["2", "3"], await report.TextsAsync("tr.chg :is(.dp, .ap)"));
    }

    [Fact]
    public async Task Without_JavaScript_a_report_shows_what_it_can_and_says_what_is_missing()
    {
        await using ReportPage large = await browsers.OpenAsync(await reports.Large, hasScript: false);
        Assert.Equal(300, (await large.ColumnAsync(1)).Length);
        Assert.Matches("need JavaScript.* 300 of 700 rows", (await large.TextsAsync(".notice")).Single());
        Assert.Empty(await large.TextsAsync("#filter"));

        await using ReportPage small = await browsers.OpenAsync(await reports.Review, hasScript: false);
        Assert.NotEmpty(await small.TextsAsync(".code tbody[hidden] tr"));
    }

    [Fact]
    public async Task A_history_charts_sizes_by_version_in_light_and_dark()
    {
        await using ReportPage report = await browsers.OpenAsync(await reports.History);
        Assert.Equal(["6.0.36", "7.0.20", "8.0.31"], await report.TextsAsync(".cards .chart .version"));
        double[] heights = await report.Page.EvaluateExpressionAsync<double[]>(
            "[...document.querySelectorAll('.cards rect')].map(bar => bar.getBoundingClientRect().height)");
        Assert.True(heights[1] < heights[0] && heights[1] < heights[2], string.Join(' ', heights));
        Assert.Matches(@"7:\s\+fmax.*8:\s.*-fmax", (await report.ColumnAsync(7)).Single());
        Assert.Equal(["improved", "regressed", "fmax"], await report.TextsAsync(".outline dt"));
        Assert.Contains("narrowed by --method Max.", (await report.TextsAsync(".notice")).Single());

        Assert.InRange(await BrightnessAsync(report), 200, 255);
        await report.Page.EmulateMediaFeaturesAsync(
            [new() { MediaFeature = PuppeteerSharp.MediaFeature.PrefersColorScheme, Value = "dark" }]);
        Assert.InRange(await BrightnessAsync(report), 0, 55);
        await report.Page.ClickAsync("#theme");
        Assert.InRange(await BrightnessAsync(report), 200, 255);
    }

    [Fact]
    public async Task The_gallery_shows_each_claim_with_its_changes_in_order_and_opens_failures()
    {
        await using ReportPage report = await browsers.OpenAsync(await reports.Gallery);
        Assert.Equal(["Calls nothing.", $"Fuses {Hostile}", "Comes and goes."], await report.ColumnAsync(2));
        Assert.Contains("leaf.cs", (await report.TextsAsync(".problem")).Single());
        Assert.Equal(["call"], await report.TextsAsync(".outline dt"));
        Assert.Contains("narrowed by --shard 1/1.", (await report.TextsAsync(".notice")).Single());
        await report.Page.SelectAsync("select[aria-label=topic]", "math");
        await report.Page.ClickAsync("#rows summary");
        Assert.Contains(await report.TextsAsync("tr.chg"), row => row.Contains("madd"));
        Assert.Equal(["dotnet/runtime#61037"], await report.TextsAsync("a[href$='/dotnet/runtime/pull/61037']"));
        Assert.Null(await report.Page.QuerySelectorAsync("#injected"));

        await report.Page.SelectAsync("select[aria-label=topic]", "there & back");
        await report.Page.ClickAsync("#rows summary");
        await report.LeaveByAsync("location.reload()");
        Assert.Matches(@"^arm64 6→7: \+fmax[^;]*; arm64 7→8: [^;]*-fmax$", (await report.ColumnAsync(5)).Single());
        Assert.Equal(["7.0.20", "8.0.31"], (await report.TextsAsync("h3.change")).Select(title => title[^6..]));
        await report.Page.ClickAsync("[data-change='1']");
        Assert.EndsWith("8.0.31", (await report.TextsAsync("h3:focus")).Single());
    }

    [Theory]
    [MemberData(nameof(Browsers.Both), MemberType = typeof(Browsers))]
    public async Task Every_report_fits_800_pixels_and_is_legible_in_both_themes(string browser)
    {
        foreach (string path in await Task.WhenAll(reports.Snippet, reports.Review, reports.History, reports.Gallery))
        {
            await using ReportPage report = await browsers.OpenAsync(path, browser, "#all=open&open=verdicts&theme=light");
            Assert.NotEmpty(await report.TextsAsync(".dp"));
            Assert.Empty(await report.CutOffAsync());
            Assert.Empty(await report.FaintAsync());
            await report.PressAsync("Tab", "Tab", "Enter");
            Assert.InRange(await BrightnessAsync(report), 0, 55);
            Assert.Empty(await report.FaintAsync());

            await report.Page.EvaluateExpressionAsync("document.querySelector('.dp').style.color = '#777'");
            await report.Page.EvaluateExpressionAsync("document.querySelector('h1').style.width = '900px'");
            Assert.Single(await report.FaintAsync());
            Assert.NotEmpty(await report.CutOffAsync());
        }
    }

    private static async Task<int> BrightnessAsync(ReportPage report) => int.Parse(
        (await report.Page.EvaluateExpressionAsync<string>("getComputedStyle(document.body).backgroundColor")).Split('(', ',')[1],
        CultureInfo.InvariantCulture);
}
