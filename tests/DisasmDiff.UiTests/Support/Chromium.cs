using System.Collections.Concurrent;
using PuppeteerSharp;

namespace DisasmDiff.UiTests.Support;

/// <summary>One headless browser for a class of tests.</summary>
public sealed class Chromium : IAsyncLifetime
{
    private const int PatienceInMilliseconds = 120_000;

    private IBrowser browser;

    public async Task InitializeAsync() => browser = await Puppeteer.LaunchAsync(new()
    {
        ExecutablePath = Programs.Find("chromium", "chromium-browser", "google-chrome"),
        Timeout = PatienceInMilliseconds,
        DefaultViewport = new() { Width = 1400, Height = 900 },
        Args =
        [
            "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update",
            "--disable-sync",

            // Chromium refuses to start as root with its sandbox on.
            .. Environment.IsPrivilegedProcess ? ["--no-sandbox"] : Array.Empty<string>(),
        ],
    });

    public async Task DisposeAsync()
    {
        if (browser is not null)
            await browser.DisposeAsync();
    }

    internal async Task<ReportPage> OpenAsync(string path)
    {
        var report = new ReportPage(await browser.NewPageAsync());
        var address = new Uri(path).AbsoluteUri;
        report.Page.DefaultTimeout = report.Page.DefaultNavigationTimeout = PatienceInMilliseconds;
        report.Page.PageError += (_, error) => report.Mishaps.Enqueue(error.Message);
        report.Page.Console += (_, console) => report.Mishaps.Enqueue(console.Message.Text);
        report.Page.Request += (_, request) =>
        {
            if (request.Request.Url != address)
                report.Mishaps.Enqueue($"It asked for {request.Request.Url}");
        };
        await report.Page.GoToAsync(address);
        return report;
    }
}

/// <summary>An open report. Closing it asserts that it raised no error and loaded nothing.</summary>
internal sealed record ReportPage(IPage Page) : IAsyncDisposable
{
    public ConcurrentQueue<string> Mishaps { get; } = [];

    /// <summary>The text of the elements that a reader can see.</summary>
    public Task<string[]> TextsAsync(string selector) => Page.EvaluateFunctionAsync<string[]>(
        "selector => [...document.querySelectorAll(selector)]"
        + ".filter(each => each.checkVisibility()).map(each => each.textContent)",
        selector);

    /// <summary>Columns count from 1.</summary>
    public Task<string[]> ColumnAsync(int column) => TextsAsync($"#rows > details > summary > :nth-child({column})");

    public Task SortAsync(string title) => Page.ClickAsync($"xpath///div[@class='head']/button[.='{title}']");

    public async Task FilterAsync(string text)
    {
        await Page.ClickAsync("#filter", new() { Count = 3 });
        await Page.Keyboard.PressAsync("Backspace");
        await Page.Keyboard.TypeAsync(text);
    }

    public async ValueTask DisposeAsync()
    {
        await Page.DisposeAsync();
        Assert.Empty(Mishaps);
    }
}
