using System.Globalization;

namespace DisasmDiff.UiTests;

public sealed class HtmlReportTests(Chromium chromium) : IClassFixture<Chromium>, IDisposable
{
    private const string Hostile = "</script></td><b id=injected>'&amp;";

    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Fact]
    public async Task A_diff_sorts_filters_and_keeps_text_as_text()
    {
        folder.Write("<i>.cs", $$"""
            static int Scale(int a, int b, int c) => a * b + c;
            static unsafe void Copy(int* p, int i, int j) => p[i] = p[j];
            static double Max(double a, double b) => Math.Max(a, b);
            static string Greet(List<int> unused) => "{{Hostile}}";
            """);
        await using var report = await ReportAsync("diff", "<i>.cs", "--from", "6", "--to", "7", "--arch", "arm64");
        async Task<string> Names() => string.Join(' ', (await report.ColumnAsync(1)).Select(name => name.Split('(')[0]));
        Assert.Equal("Max Copy Scale Greet", await Names());
        Assert.Contains(await report.TextsAsync("tr.chg"), row => row.Contains("madd"));

        await report.SortAsync("Method");
        Assert.Equal("Copy Greet Max Scale", await Names());
        await report.SortAsync("Change");
        await report.SortAsync("Change");
        Assert.Equal("Greet Scale Copy Max", await Names());

        await report.FilterAsync("+fmax");
        Assert.Equal("Max", await Names());
        Assert.Equal(["1 of 4"], await report.TextsAsync("#count"));
        await report.Page.ClickAsync("[data-filter='+madd']");
        Assert.Equal("Scale", await Names());
        await report.FilterAsync("");
        await report.Page.SelectAsync("select[aria-label=verdict]", "same");
        Assert.Equal("Greet", await Names());

        await report.Page.ClickAsync("#rows summary");
        Assert.Contains(await report.TextsAsync(".code td"), cell => cell.Contains(Hostile));
        Assert.Equal(["<i>.cs"], await report.TextsAsync("h1"));
        Assert.Null(await report.Page.QuerySelectorAsync("#injected, i"));
    }

    [Fact]
    public async Task A_large_diff_shows_a_page_at_a_time_and_unpacks_what_is_opened()
    {
        static string Library(int shift) =>
            string.Join(
                '\n',
                Enumerable.Range(0, 700).Select(n => $"static int M{n}(int a) => {(n % 2 == 0 ? $"a ^ {n + shift}" : "a")};"));
        await using var report =
            await ReportAsync("diff", folder.Write("a.cs", Library(0)), folder.Write("b.cs", Library(1)), "--arch", "x64");
        Assert.Equal(300, (await report.ColumnAsync(1)).Length);
        await report.Page.ClickAsync("#more");
        Assert.Equal(600, (await report.ColumnAsync(1)).Length);

        await report.SortAsync("Method");
        await report.SortAsync("Method");
        Assert.Equal(["M699(int)", "M698(int)"], (await report.ColumnAsync(1))[..2]);
        await report.FilterAsync("m2(");
        await report.Page.ClickAsync("#rows summary");
        await report.Page.WaitForSelectorAsync("tr.chg");
        Assert.Equal(["2", "3"], await report.TextsAsync("tr.chg :is(.dp, .ap)"));
    }

    [Fact]
    public async Task A_history_charts_sizes_by_version_in_light_and_dark()
    {
        await using var report = await ReportAsync(
            "history", "-e", "static double Max(double a, double b) => Math.Max(a, b);", "--arch", "arm64", "--versions", "6-8");
        Assert.Equal(["6.0.36", "7.0.20", "8.0.31"], await report.TextsAsync(".cards .chart .version"));
        var heights = await report.Page.EvaluateExpressionAsync<double[]>(
            "[...document.querySelectorAll('.cards rect')].map(bar => bar.getBoundingClientRect().height)");
        Assert.True(heights[1] < heights[0] && heights[1] < heights[2], string.Join(' ', heights));
        Assert.Matches(@"7:\s\+fmax.*8:\s.*-fmax", (await report.ColumnAsync(7)).Single());

        async Task<int> Brightness() => int.Parse(
            (await report.Page.EvaluateExpressionAsync<string>("getComputedStyle(document.body).backgroundColor"))
                .Split('(', ',')[1],
            CultureInfo.InvariantCulture);
        Assert.InRange(await Brightness(), 200, 255);
        await report.Page.EmulateMediaFeaturesAsync(
            [new() { MediaFeature = PuppeteerSharp.MediaFeature.PrefersColorScheme, Value = "dark" }]);
        Assert.InRange(await Brightness(), 0, 55);
        await report.Page.ClickAsync("#theme");
        Assert.InRange(await Brightness(), 200, 255);
    }

    [Fact]
    public async Task The_gallery_shows_each_claim_with_its_change_and_opens_failures()
    {
        folder.Write("corpus/math/scale.cs", $"""
            // Fuses {Hostile}
            //@ source dotnet/runtime#61037
            //@ expect arm64 6->7: gains madd
            static int Scale(int a, int b, int c) => a * b + c;
            """);
        folder.Write("corpus/wrong/leaf.cs", "// Calls nothing.\n//@ expect x64 10: call\nstatic int Leaf(int a) => a;");
        var run = await new Tool { Folder = folder.Path }.RunAsync(
            "check", "--no-goldens", "--format", "html", "--output", "gallery.html");
        Assert.Equal(1, run.ExitCode);

        await using var report = await chromium.OpenAsync(folder["gallery.html"]);
        Assert.Equal(["Calls nothing.", $"Fuses {Hostile}"], await report.ColumnAsync(2));
        Assert.Contains("leaf.cs", (await report.TextsAsync(".problem")).Single());
        await report.Page.SelectAsync("select[aria-label=topic]", "math");
        await report.Page.ClickAsync("#rows summary");
        Assert.Contains(await report.TextsAsync("tr.chg"), row => row.Contains("madd"));
        Assert.Equal(["dotnet/runtime#61037"], await report.TextsAsync("a[href$='/dotnet/runtime/pull/61037']"));
        Assert.Null(await report.Page.QuerySelectorAsync("#injected"));
    }

    private async Task<ReportPage> ReportAsync(params string[] arguments)
    {
        (await new Tool { Folder = folder.Path }.RunAsync([.. arguments, "--format", "html", "--output", "report.html"]))
            .Succeeded();
        return await chromium.OpenAsync(folder["report.html"]);
    }
}
