#nullable enable
using System.Collections.Concurrent;
using System.Diagnostics;
using PuppeteerSharp;

namespace DisasmDiff.UiTests.Support;

/// <summary>An open report. Closing it asserts that it raised no error and loaded nothing.</summary>
internal sealed class ReportPage : IAsyncDisposable
{
    public const int PatienceInMilliseconds = 120_000;

    private readonly ConcurrentQueue<string> mishaps = [];

    public ReportPage(IPage page, string address)
    {
        (Page, Address) = (page, address);
        page.DefaultTimeout = page.DefaultNavigationTimeout = PatienceInMilliseconds;
        page.PageError += (_, error) => mishaps.Enqueue(error.Message);
        page.Console += (_, console) => mishaps.Enqueue(console.Message.Text);
        page.Request += (_, request) =>
        {
            // Firefox reports a font of its own, which it holds as data.
            string url = request.Request.Url;
            if (url.Split('#', '?')[0] != address && !url.StartsWith("data:font/", StringComparison.Ordinal))
                mishaps.Enqueue($"It asked for {url}");
        };
    }

    public IPage Page { get; }

    public string Address { get; }

    /// <summary>The text of the elements that a reader can see.</summary>
    public Task<string[]> TextsAsync(string selector) => Page.EvaluateFunctionAsync<string[]>(
        "selector => [...document.querySelectorAll(selector)]"
        + ".filter(each => each.checkVisibility()).map(each => each.textContent)",
        selector);

    /// <summary>Columns count from 1.</summary>
    public Task<string[]> ColumnAsync(int column) => TextsAsync($"#rows > details > summary > :nth-child({column})");

    /// <summary>The methods of the rows, without their parameters.</summary>
    public async Task<string> NamesAsync(string rows = "details") =>
        string.Join(' ', (await TextsAsync($"#rows > {rows} > summary > .name")).Select(name => name.Split('(')[0]));

    public Task SortAsync(string title) => Page.ClickAsync($"xpath///div[@class='head']/button[.='{title}']");

    public async Task FilterAsync(string text)
    {
        await Page.EvaluateExpressionAsync("byId('filter').focus(); byId('filter').select()");
        await Page.Keyboard.PressAsync("Backspace");
        await Page.Keyboard.TypeAsync(text);
    }

    public async Task PressAsync(params string[] keys)
    {
        foreach (string key in keys)
            await Page.Keyboard.PressAsync(key);
    }

    /// <summary>Waits until a condition in JavaScript holds, through any navigation that is under way.</summary>
    public async Task UntilAsync(string condition)
    {
        for (var clock = Stopwatch.StartNew(); !await HoldsAsync(condition); await Task.Delay(20))
            Assert.True(clock.ElapsedMilliseconds < PatienceInMilliseconds, $"Never true: {condition}");
    }

    /// <summary>Runs a script that leaves the document, and waits for the report that takes its place.</summary>
    public async Task LeaveByAsync(string script)
    {
        string mark = Guid.NewGuid().ToString();
        await Page.EvaluateExpressionAsync($"window.left = '{mark}'; setTimeout(() => {{ {script} }}); 0");
        await UntilAsync($"window.left !== '{mark}' && document.readyState === 'complete'");
    }

    /// <summary>The elements that stick out of the window, or whose content sticks out of them.</summary>
    public Task<string[]> CutOffAsync() => Page.EvaluateExpressionAsync<string[]>("""
        [...document.querySelectorAll("body *:not(svg *, option)")]
          .filter(each => each.checkVisibility())
          .filter(each => each.getBoundingClientRect().right > document.documentElement.clientWidth
            || (each.clientWidth > 0 && each.scrollWidth > each.clientWidth + 1))
          .map(each => each.outerHTML.slice(0, 100))
        """);

    /// <summary>The texts whose contrast with what is painted behind them is below WCAG's 4.5 to 1.</summary>
    public Task<string[]> FaintAsync() => Page.EvaluateFunctionAsync<string[]>("""
        () => {
          const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
          const paint = colour => {
            canvas.fillStyle = colour;
            canvas.fillRect(0, 0, 1, 1);
            const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map(value => value / 255)
              .map(value => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
            return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
          };
          const behind = each => {
            if (each !== document.body)
              behind(each.parentElement);
            return paint(getComputedStyle(each).backgroundColor);
          };
          return [...document.querySelectorAll("body *")]
            .filter(each => each.checkVisibility() && [...each.childNodes].some(node => node.nodeValue?.trim()))
            .map(each => ({ each, ratio: behind(each) / paint(getComputedStyle(each)[each.ownerSVGElement ? "fill" : "color"]) }))
            .filter(({ ratio }) => Math.max(ratio, 1 / ratio) < 4.5)
            .map(({ each, ratio }) => `${Math.max(ratio, 1 / ratio).toFixed(2)} ${each.outerHTML.slice(0, 100)}`);
        }
        """);

    public async ValueTask DisposeAsync()
    {
        await Page.DisposeAsync();
        Assert.Empty(mishaps);
    }

    private async Task<bool> HoldsAsync(string condition)
    {
        try
        {
            return await Page.EvaluateExpressionAsync<bool>($"Boolean({condition})");
        }
        catch (PuppeteerException)
        {
            // The document went while the condition was being evaluated.
            return false;
        }
    }
}
