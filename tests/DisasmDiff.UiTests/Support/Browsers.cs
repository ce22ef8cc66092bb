#nullable enable
using PuppeteerSharp;

namespace DisasmDiff.UiTests.Support;

/// <summary>A headless Chromium and a headless Firefox for a class of tests, each started when first asked for.</summary>
public sealed class Browsers : IAsyncLifetime
{
    public const string Chromium = "Chromium", Firefox = "Firefox";

    private readonly Dictionary<string, IBrowser> started = [];

    public static TheoryData<string> Both => [Chromium, Firefox];

    public Task InitializeAsync() => Task.CompletedTask;

    public async Task DisposeAsync()
    {
        foreach (IBrowser browser in started.Values)
            await browser.DisposeAsync();
    }

    internal async Task<ReportPage> OpenAsync(string path, string name = Chromium, string fragment = "", bool hasScript = true)
    {
        if (!started.TryGetValue(name, out IBrowser? browser))
            started[name] = browser = await Puppeteer.LaunchAsync(name == Firefox ? FirefoxOptions() : ChromiumOptions());

        var report = new ReportPage(await browser.NewPageAsync(), new Uri(path).AbsoluteUri);
        await report.Page.SetViewportAsync(new() { Width = 800, Height = 700 });
        if (!hasScript)
            await report.Page.SetJavaScriptEnabledAsync(false);
        await report.Page.GoToAsync(report.Address + fragment);
        return report;
    }

    private static LaunchOptions FirefoxOptions() => new()
    {
        Browser = SupportedBrowser.Firefox,
        ExecutablePath = Programs.Find("firefox-esr", "firefox"),
        Timeout = ReportPage.PatienceInMilliseconds,

        // It asks its makers for settings and experiments, so it gets no way to find them.
        ExtraPrefsFirefox = new()
        {
            ["network.dns.disabled"] = true,
            ["network.proxy.type"] = 0,
        },
    };

    private static LaunchOptions ChromiumOptions() => new()
    {
        ExecutablePath = Programs.Find("chromium", "chromium-browser", "google-chrome"),
        Timeout = ReportPage.PatienceInMilliseconds,
        Args =
        [
            "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update",
            "--disable-sync",

            // Chromium refuses to start as root with its sandbox on.
            .. Environment.IsPrivilegedProcess ? ["--no-sandbox"] : Array.Empty<string>(),
        ],
    };
}
