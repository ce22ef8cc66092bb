using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Replaying;

public sealed class OutputCacheTests : IDisposable
{
    private static readonly string[] Show = ["show", "src/hot.cs", "--target", "10-x64"];

    private readonly TempFolder folder = new();

    public OutputCacheTests() => folder.Write("src/hot.cs", "static int F() => 11;");

    private Tool Tool => new Tool { Folder = folder.Path }.With("COLUMNS", null);

    public void Dispose() => folder.Dispose();

    [Fact]
    public async Task A_repeated_command_prints_the_same_without_running()
    {
        var first = await TracedAsync(Show);
        var second = await TracedAsync(Show);

        Assert.Equal((first.Output, true, false), (second.Output, first.Ran, second.Ran));
    }

    [Theory]
    [InlineData("--no-cache")]
    [InlineData("--output result.txt")]
    [InlineData("--target 10-x64@host")]
    public async Task Some_commands_always_run(string options)
    {
        await TracedAsync([.. Show, .. options.Split(' ')]);

        Assert.True((await TracedAsync([.. Show, .. options.Split(' ')])).Ran);
    }

    [Fact]
    public async Task An_edit_shows_even_if_it_keeps_the_files_size_and_time()
    {
        var saved = File.GetLastWriteTimeUtc(folder["src/hot.cs"]);
        Assert.Contains("eax, 11", await OutputAsync(Show));
        File.SetLastWriteTimeUtc(folder.Write("src/hot.cs", "static int F() => 22;"), saved);

        Assert.Contains("eax, 22", await OutputAsync(Show));
    }

    [Fact]
    public async Task New_settings_an_edited_rule_and_another_width_all_show()
    {
        Assert.DoesNotContain("mine", await OutputAsync(Show));

        folder.Write("disasmdiff.json", """{ "rules": ["team.rules"] }""");
        foreach (var name in new[] { "mine-first", "mine-second" })
        {
            folder.Write("team.rules", $"rule {name}\n  means Returns.\n  kind neutral\n  x64 ret\n");
            Assert.Contains(name, await OutputAsync(Show));
        }

        Assert.NotEqual(await OutputAsync(Show), (await Tool.With("COLUMNS", "20").RunAsync(Show)).Succeeded().Output);
    }

    [Theory]
    [InlineData("-")]
    [InlineData("/dev/stdin")]
    public async Task Code_from_a_pipe_is_read_each_time(string input)
    {
        foreach (var number in new[] { 11, 22 })
        {
            var result = await (Tool with { Input = $"int F() => {number};" }).RunAsync("show", input, "--target", "10-x64");
            Assert.Contains($"eax, {number}", result.Succeeded().Output);
        }
    }

    [Fact]
    public async Task A_static_that_is_read_from_a_file_is_never_stale()
    {
        folder.Write("src/hot.cs", $"""
            static readonly int Size = int.Parse(System.IO.File.ReadAllText(@"{folder["size"]}"));
            static int Get() => Size;
            """);
        foreach (var size in new[] { "11", "22" })
        {
            folder.Write("size", size);
            Assert.Contains($"eax, {size}", await OutputAsync(Show));
        }
    }

    private async Task<string> OutputAsync(string[] arguments) => (await Tool.RunAsync(arguments)).Succeeded().Output;

    // The tool's own JIT tells whether the command's code was reached.
    private async Task<(string Output, bool Ran)> TracedAsync(string[] arguments)
    {
        var log = folder[Path.GetRandomFileName()];
        var result = await Tool.With("DOTNET_JitStdOutFile", log).With("DOTNET_JitDisasmSummary", "1").RunAsync(arguments);
        return (result.Succeeded().Output, File.ReadAllText(log).Contains("ShowCommand"));
    }
}
