using System.Diagnostics;
using System.Text;
using System.Text.RegularExpressions;

namespace DisasmDiff.UiTests.Support;

/// <summary>The real tool in a terminal of a private tmux server. When it ends, the terminal shows how, and stays open.</summary>
internal sealed class Tmux : IDisposable
{
    private const string Wrapper = """
        before=$(stty -g); echo 'before the viewer'
        sh -c 'echo $$ > tool.pid; exec "$@"' sh "$@"; code=$?
        [ "$before" = "$(stty -g)" ] && modes=restored || modes=changed
        echo "exit $code, modes $modes"; exec cat
        """;

    private static readonly TimeSpan Patience = TimeSpan.FromMinutes(4);

    private readonly string socket = $"disasmdiff-test-{Guid.NewGuid():N}";
    private readonly TempFolder folder;

    public Tmux(TempFolder folder, int width, int height, params string[] arguments)
    {
        this.folder = folder;
        string[] command = ["sh", "-c", Wrapper, "sh", Tool.Executable, .. arguments];
        Run(["new-session", "-d", "-x", $"{width}", "-y", $"{height}", "-c", folder.Path, .. command]);
    }

    public string Screen => Run("capture-pane", "-p");

    /// <summary>The screen with its colours and attributes, as escape sequences.</summary>
    public string StyledScreen => Run("capture-pane", "-p", "-e");

    /// <summary>Keys as tmux names them.</summary>
    public Tmux Press(params string[] keys)
    {
        Run(["send-keys", "--", .. keys]);
        return this;
    }

    public Tmux Type(string text)
    {
        Run("send-keys", "-l", "--", text);
        return this;
    }

    public Tmux Resize(int width, int height)
    {
        Run("resize-window", "-x", $"{width}", "-y", $"{height}");
        return this;
    }

    public void Terminate()
    {
        using var kill = Process.Start("sh", ["-c", "kill -TERM \"$1\"", "sh", File.ReadAllText(folder["tool.pid"]).Trim()]);
        kill.WaitForExit();
    }

    /// <summary>Waits until the screen matches every pattern, and returns it.</summary>
    public Task<string> ShowsAsync(params string[] patterns) =>
        WaitAsync(
            string.Join(" and ", patterns),
            screen => patterns.All(pattern => Regex.IsMatch(screen, pattern, RegexOptions.Multiline)));

    public Task<string> LosesAsync(string pattern) =>
        WaitAsync($"the end of {pattern}", screen => !Regex.IsMatch(screen, pattern));

    /// <summary>Waits for the tool to end, and asserts that it left the terminal as it found it.</summary>
    public async Task<string> ExitsWithAsync(int code)
    {
        var screen = await ShowsAsync(@"exit \d+, modes");
        Assert.Contains($"exit {code}, modes restored", screen);
        Assert.Contains("before the viewer", screen);
        Assert.Equal(
            "alternate 0, cursor 1, wrap 1",
            Run("display-message", "-p", "alternate #{alternate_on}, cursor #{cursor_flag}, wrap #{wrap_flag}").Trim());
        return screen;
    }

    public void Dispose() => Run("kill-server");

    private async Task<string> WaitAsync(string what, Func<string, bool> holds)
    {
        for (var clock = Stopwatch.StartNew(); ; await Task.Delay(40))
        {
            var screen = Screen;
            if (holds(screen))
                return screen;
            Assert.True(
                clock.Elapsed < Patience && !screen.Contains(", modes "), $"Waited in vain for {what}. The screen is:\n{screen}");
        }
    }

    private string Run(params string[] arguments)
    {
        var start = new ProcessStartInfo(Programs.Find("tmux"), ["-u", "-L", socket, "-f", "/dev/null", .. arguments])
        {
            RedirectStandardOutput = true,
            RedirectStandardError = true,
            StandardOutputEncoding = Encoding.UTF8,
            Environment = { ["NO_COLOR"] = null, ["TMUX"] = null },
        };
        using var tmux = Process.Start(start);
        var (output, errors) = (tmux.StandardOutput.ReadToEnd(), tmux.StandardError.ReadToEnd());
        tmux.WaitForExit();
        Assert.True(tmux.ExitCode == 0, $"tmux {arguments[0]} failed: {errors}");
        return output;
    }
}
