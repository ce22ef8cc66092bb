using System.Collections.Concurrent;
using DisasmDiff.Engine;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Api;

/// <summary>Uses only what is public.</summary>
public sealed class SessionTests : IDisposable
{
    private const string Move = "static void Move(int* p, int i, int j) => p[i] = p[j];";

    private readonly Session session = new();

    public void Dispose() => session.Dispose();

    [Fact]
    public async Task A_search_gives_the_methods_and_the_lines_that_match()
    {
        var input = Input.FromCode("""
            static int Safe(int[] a) { int t = 0; foreach (int v in a) t += v; return t; }
            static int Chase(int[] a) { int i = 0; while (a[i] != 0) i = a[i]; return i; }
            """);

        var result = await session.ListAsync(new(input) { Targets = ["10-x64"], Rules = ["bounds-check"], Scope = "hot-loop" });

        var listing = Assert.Single(result.Listings);
        Assert.Equal(("Chase(int[])", "x64"), (listing.Method, listing.Target.Architecture));
        var (rule, line) = Assert.Single(result.MatchesIn(listing));
        Assert.Equal(("bounds-check", true, 1), (rule, line.IsHot, line.LoopDepth));
        Assert.Contains(line.Text, listing.Lines.Select(each => each.Text));
    }

    [Fact]
    public async Task A_diff_and_a_history_say_what_was_gained()
    {
        var diff = await session.DiffAsync(new(Input.FromCode(Move)) { From = "6", To = "7", Architecture = "arm64" });
        var history = await session.HistoryAsync(new(Input.FromCode(Move)) { Versions = ["6-7"], Architecture = "arm64" });

        var method = Assert.Single(diff.Methods);
        Assert.Equal(Verdict.Improved, method.Verdict);
        Assert.Contains("scaled-addressing", method.GainedRules);
        Assert.Equal(["6.0.36", "7.0.20"], history.Listings.Select(listing => listing.Target.Version));
        Assert.Equal(method.GainedRules, Assert.Single(history.Changes).GainedRules);
    }

    [Fact]
    public async Task A_subject_that_was_renamed_is_one_method()
    {
        var input = Input.Of(Path.Combine(Tool.Repository, "corpus", "libraries", "reverse.cs"));

        var diff = await session.DiffAsync(new(input) { Architecture = "x64" });

        Assert.All(diff.Methods, method => Assert.True(method is { Before: not null, After: not null }, method.Method));
        Assert.Contains(diff.Methods, method => method.Before.Method != method.After.Method);
    }

    [Theory]
    [InlineData("no bounds-check", false)]
    [InlineData("bounds-check", true)]
    public async Task A_check_gives_its_problems_and_reports_its_progress(string claim, bool holds)
    {
        using var folder = new TempFolder();
        var file = folder.Write("first.cs", $"//@ expect x64 10: {claim}\nstatic int First(int[] a) => a[0];");
        var updates = new Updates();
        using var watched = new Session(new() { Progress = updates });

        var result = await watched.CheckAsync(new() { Paths = [file], WithGoldens = false });

        Assert.Equal(holds, result.Passed);
        Assert.Equal(holds ? 0 : 1, result.Problems.Count(problem => problem.Contains("first.cs", StringComparison.Ordinal)));
        Assert.True(updates.Last(update => update.Job == "Checking").Finished);
    }

    [Fact]
    public async Task A_call_that_hangs_can_be_cancelled_and_the_session_goes_on()
    {
        using var folder = new TempFolder();
        var input = Input.FromCode($$"""
            static readonly int Never = Hang();
            static int Hang() { System.IO.File.WriteAllText(@"{{folder["started"]}}", ""); Thread.Sleep(-1); return 0; }
            """);
        using var cancellation = new CancellationTokenSource();

        var hanging = session.ListAsync(new(input) { Targets = ["10-x64"] }, cancellation.Token);
        while (!File.Exists(folder["started"]) && !hanging.IsCompleted)
            await Task.Delay(20);
        await cancellation.CancelAsync();

        await Assert.ThrowsAnyAsync<OperationCanceledException>(() => hanging);
        Assert.Single((await session.ListAsync(new(Input.FromCode(Move)) { Targets = ["10-x64"] })).Listings);
    }

    [Theory]
    [InlineData("5", "Unknown runtime version '5'")]
    [InlineData("6-x64+aot", "from .NET 8")]
    public async Task A_wrong_request_names_the_cause(string target, string expected)
    {
        var request = new ListRequest(Input.FromCode(Move)) { Targets = [target] };

        Assert.Contains(expected, (await Assert.ThrowsAsync<DisasmDiffException>(() => session.ListAsync(request))).Message);
    }

    private sealed class Updates : ConcurrentQueue<ProgressUpdate>, IProgress<ProgressUpdate>
    {
        public void Report(ProgressUpdate value) => Enqueue(value);
    }
}
