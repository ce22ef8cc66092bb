using System.Diagnostics;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Sources;

public class UserCodeFaultTests
{
    private const string Bystander = "class Good { static readonly int K = int.Parse(\"4242\"); static int Get() => K; }";
    private const string Recurse = "static int Deep(int n) => Deep(n + 1) + 1;";

    // A job in a shell's background ignores SIGINT, and so would the tool that it starts.
    private static readonly Tool Interruptible = new() { Launcher = ["env", "--default-signal=INT"] };

    public static TheoryData<string, string> Faults { get; } = new()
    {
        { "throw new FormatException(\"odd\");", "threw FormatException: odd" },
        { "while (true) { }", "did not finish in 10 s" },
        { "Deep(0);", "overflowed the stack" },
        { "Environment.Exit(3);", "exit code 3" },
        { "if (Console.ReadLine() != null) throw new Exception();", null },
        { "for (int i = 0; i < 20000; i++) { Console.WriteLine(new string('x', 500)); Console.Error.WriteLine(i); }", null },
    };

    [Theory]
    [MemberData(nameof(Faults))]
    public Task A_static_constructor_costs_only_its_own_class(string body, string note) =>
        AssertSurvivesAsync($"class Bad {{ static Bad() {{ {body} }} {Recurse} }}", note);

    [Theory]
    [MemberData(nameof(Faults))]
    public Task A_module_initializer_costs_no_listing(string body, string note) =>
        AssertSurvivesAsync($"class Bad {{ [ModuleInitializer] internal static void Start() {{ {body} }} {Recurse} }}", note);

    [Theory]
    [InlineData("10-x64")]
    [InlineData("10-arm64")]
    public async Task A_killed_probe_or_emulator_is_one_message_and_exit_2(string target)
    {
        using var folder = new TempFolder();
        using var tool = StartStuck(folder, target);
        using var probe = await ProbeOfAsync(folder);
        probe.Kill();

        (await Tool.FinishAsync(tool)).Refused("probe", "killed");
    }

    [Theory]
    [InlineData("-INT", "10-x64", 130)]
    [InlineData("-INT", "10-arm64", 130)]
    [InlineData("-TERM", "10-x64", 143)]
    [InlineData("-KILL", "10-x64", 137)]
    [InlineData("-KILL", "10-arm64", 137)]
    public async Task No_probe_outlives_the_tool(string signal, string target, int exitCode)
    {
        await Machine.FetchAsync(target);
        using var folder = new TempFolder();
        using var tool = StartStuck(folder, target);
        using var probe = await ProbeOfAsync(folder);
        using var kill = Process.Start("sh", ["-c", $"kill {signal} {tool.Id}"]);
        Assert.Equal(new ToolResult(exitCode, "", ""), await Tool.FinishAsync(tool));

        // An orphan that has ended is a zombie until something reaps it.
        await WaitUntilAsync(() => probe.HasExited || !File.Exists($"/proc/{probe.Id}/exe"));
    }

    [Fact]
    public async Task No_probe_outlives_a_tool_that_is_killed_while_it_starts()
    {
        // This emulator never gets as far as the probe, which would watch for its parent's end.
        using var folder = new TempFolder();
        var script = $"""
            #!/bin/sh
            [ "$*" = "-cpu help" ] && exit
            echo $$ > '{folder["new"]}'
            mv '{folder["new"]}' '{folder["id"]}'
            exec sleep 200
            """;
        Disk.MakeExecutable(folder.Write("qemu-aarch64", script));
        using var tool = new Tool().With("PATH", $"{folder.Path}:{Environment.GetEnvironmentVariable("PATH")}")
            .Start("show", "--target", "10-arm64", "-e", "int F() => 1;");
        using var probe = await ProbeOfAsync(folder);

        tool.Kill();

        await WaitUntilAsync(() => probe.HasExited || !File.Exists($"/proc/{probe.Id}/exe"));
    }

    private static async Task AssertSurvivesAsync(string bad, string note)
    {
        var hangs = note?.StartsWith("did not finish", StringComparison.Ordinal) == true;
        var options = hangs ? Jit.Fresh.But(timeout: TimeSpan.FromSeconds(10)) : Jit.Fresh;
        var result = await Jit.ListAsync(bad + Bystander, "9-x64", options);

        Assert.Empty(result.Skipped);
        Assert.Matches("^mov eax, (4242|0x1092)\nret$", result.Named("Good.Get()").Text());
        if (note is null)
            Assert.DoesNotContain(result.Named("Bad.Deep(int)").Notes, each => each.Contains("initiali"));
        else
            Assert.Contains(result.Named("Bad.Deep(int)").Notes, each => each.Contains(note));
    }

    private static Process StartStuck(TempFolder folder, string target) => Interruptible.Start(
        "show", "--target", target, "--timeout", "300", "-e",
        $$"""
        class Stuck
        {
            static Stuck()
            {
                System.IO.File.WriteAllText(@"{{folder["new"]}}", Environment.ProcessId.ToString());
                System.IO.File.Move(@"{{folder["new"]}}", @"{{folder["id"]}}");
                while (true) Thread.Sleep(10);
            }
        }
        """);

    private static async Task<Process> ProbeOfAsync(TempFolder folder)
    {
        await WaitUntilAsync(() => File.Exists(folder["id"]));
        return Process.GetProcessById(int.Parse(await File.ReadAllTextAsync(folder["id"]), provider: null));
    }

    private static async Task WaitUntilAsync(Func<bool> condition)
    {
        using var patience = new CancellationTokenSource(TimeSpan.FromMinutes(3));
        while (!condition())
            await Task.Delay(50, patience.Token);
    }
}
