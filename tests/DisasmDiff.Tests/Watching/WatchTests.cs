using System.Text;
using DisasmDiff.Tests.Support;
using DisasmDiff.Watching;

namespace DisasmDiff.Tests.Watching;

public sealed class WatchTests : IDisposable
{
    private readonly TempFolder folder = new();
    private readonly CancellationTokenSource patience = new(TimeSpan.FromMinutes(5));

    public void Dispose()
    {
        folder.Dispose();
        patience.Dispose();
    }

    [Fact]
    public async Task A_save_that_changes_nothing_is_none_and_a_file_may_be_gone_in_between()
    {
        var (path, watch) = (folder.Write("a.cs", "one"), new FileWatch());
        watch.Follow([path]);
        File.SetLastWriteTimeUtc(path, DateTime.UnixEpoch);
        using (var brief = new CancellationTokenSource(TimeSpan.FromMilliseconds(300)))
            await Assert.ThrowsAnyAsync<OperationCanceledException>(() => watch.WaitForSaveAsync(brief.Token));

        File.Move(path, folder["a.cs~"]);
        var saved = watch.WaitForSaveAsync(patience.Token);
        folder.Write("a.cs", "two");
        await saved;
    }

    [Fact]
    public async Task A_save_while_nobody_waits_is_kept_also_behind_a_link()
    {
        var (link, watch) = (File.CreateSymbolicLink(folder["link.cs"], folder.Write("a.cs", "one")).FullName, new FileWatch());
        watch.Follow([link]);
        folder.Write("a.cs", "another");
        watch.Follow([link, folder.Write("b.cs", "more")]);
        await watch.WaitForSaveAsync(patience.Token);
    }

    [Fact]
    public async Task Watch_writes_a_report_for_each_save_and_a_broken_one_leaves_the_last()
    {
        var path = folder.Write("a.cs", "static int First() => 1;");
        using var tool =
            new Tool { Folder = folder.Path }.Start("diff", "a.cs", "--arch", "x64", "--watch", "--output", "out.txt");
        async Task<string> RoundAsync()
        {
            var said = new StringBuilder();
            while (await tool.StandardError.ReadLineAsync(patience.Token) is { } line && !line.Contains("Watching"))
                said.AppendLine(line);
            return said + File.ReadAllText(folder["out.txt"]);
        }

        try
        {
            Assert.Contains("First()", await RoundAsync());
            File.Move(folder.Write("new", "static int Broken() => ;"), path, overwrite: true);
            Assert.Matches(@"(?s)a.cs\(1,\d+\): error CS1525.*First\(\)", await RoundAsync());
            File.Move(folder.Write("new", "static int Second() => 2;"), path, overwrite: true);
            Assert.Matches(@"^\s*=+ Saved at [\d:]+ =+\s*Second\(\)", await RoundAsync());
        }
        finally
        {
            tool.Kill(entireProcessTree: true);
            await tool.WaitForExitAsync();
        }
    }

    [Fact]
    public async Task Watch_refuses_what_can_never_be_saved_and_a_gate()
    {
        (await new Tool().RunAsync("diff", "-e", "int F() => 1;", "--watch")).Refused("--watch needs an input that is a file");
        (await new Tool().RunAsync("diff", "a.cs", "--watch", "--fail-on", "change")).Refused("--watch never ends");
    }
}
