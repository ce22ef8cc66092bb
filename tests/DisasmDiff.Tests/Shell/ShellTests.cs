using DisasmDiff.Output;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Shell;

public class ShellTests
{
    [Theory]
    [InlineData("dif", "'dif' is not a command. The commands are ")]
    [InlineData("runtimes", "The commands are list, cpus, install, remove.")]
    [InlineData("runtimes install --ofline", "Unknown option '--ofline'. The options of install are --all, --machine")]
    [InlineData("runtimes install -- -8", "Unknown architecture")]
    [InlineData("runtimes install \u001b[2J", "'\\u001b[2J'")]
    [InlineData("runtimes list --format yaml", "The formats of list are text, json.")]
    [InlineData("runtimes list --output", "Required argument missing for option: '--output'.")]
    public async Task A_mistake_on_the_command_line_says_what_is_valid(string line, string expected) =>
        (await new Tool().RunAsync(line.Split(' '))).Refused(expected);

    [Fact]
    public async Task No_arguments_give_the_help() => Assert.Contains("Usage:", (await new Tool().RunAsync()).Succeeded().Output);

    [Fact]
    public async Task The_output_file_is_written_only_by_a_command_that_ends_and_never_over_an_input()
    {
        using var folder = new TempFolder();
        var tool = new Tool { Folder = folder.Path };
        Assert.Equal("", (await tool.RunAsync("runtimes", "list", "--output", "new/list.txt")).Succeeded().Output);
        var written = File.ReadAllText(folder["new/list.txt"]);
        Assert.Contains("10.0.12", written);

        (await tool.RunAsync("runtimes", "list", "--output", folder.Write("hot.cs", "mine"))).Refused("looks like an input");
        folder.Write("disasmdiff.json", "{");
        (await tool.RunAsync("runtimes", "list", "--output", "new/list.txt")).Refused("disasmdiff.json(1,2)");

        Assert.Equal(written, File.ReadAllText(folder["new/list.txt"]));
        Assert.Equal("mine", File.ReadAllText(folder["hot.cs"]));
    }

    [Fact]
    public async Task Output_goes_through_a_link_and_a_full_disk_is_named()
    {
        using var folder = new TempFolder();
        File.CreateSymbolicLink(folder["list.txt"], "/dev/full");

        (await new Tool().RunAsync("runtimes", "list", "--output", folder["list.txt"])).Refused("No space left on device");
    }

    [Fact]
    public async Task With_no_room_for_a_build_the_folder_is_named()
    {
        // The runtime's own second mapping of code is a file too.
        var cramped = new Tool { Launcher = ["sh", "-c", "trap '' XFSZ; ulimit -f 1; exec \"$@\"", "sh"] }
            .With("DOTNET_EnableWriteXorExecute", "0");
        await Machine.Launcher.GetAsync(Machine.Native(10), default);
        await Machine.Store.ReferencePacks.GetAsync(Machine.Native(10).Runtime, default);

        (await cramped.RunAsync("show", "-e", $"string F() => \"{Guid.NewGuid()}\";", "--target", "10-x64"))
            .Refused("Cannot write to the temporary folder", "TMPDIR");
    }

    [Fact]
    public async Task A_closed_output_pipe_ends_the_command_quietly()
    {
        using var process = new Tool().Start("runtimes", "list");
        process.StandardOutput.Close();

        Assert.Equal("", await process.StandardError.ReadToEndAsync());
        await process.WaitForExitAsync();
        Assert.Equal(0, process.ExitCode);
    }

    [Fact]
    public void The_bar_is_drawn_in_a_terminal_and_erased_while_a_log_gets_one_line()
    {
        Assert.Equal("Fetching A\nFetching B\n", Show(animated: false));

        var frames = Show(animated: true).Split('\r', StringSplitOptions.RemoveEmptyEntries);
        Assert.Contains("[#####---------------]  25% (1 of 2) Fetching A", frames);
        Assert.Equal("", frames[^1].Trim());

        static string Show(bool animated)
        {
            var errors = new StringWriter { NewLine = "\n" };
            using (var bar = new ProgressBar(errors, animated))
            {
                bar.Report(new("Fetching A"));
                bar.Report(new("Fetching A", 5, 10));
                bar.Report(new("Fetching B"));
                bar.Report(new("Fetching A", finished: true));
            }

            return errors.ToString();
        }
    }
}
