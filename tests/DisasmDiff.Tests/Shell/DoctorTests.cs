using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Shell;

public class DoctorTests
{
    [Fact]
    public async Task With_a_runtime_installed_each_of_its_profiles_is_tried()
    {
        var target = Machine.Native(10);
        await Machine.Launcher.GetAsync(target, default);

        var checks = (await new Tool().RunAsync("doctor", "--format", "json")).Json.GetProperty("checks")
            .EnumerateArray()
            .ToList();

        var profile = checks.Single(
            check => check.GetProperty("subject").GetString().EndsWith($"@{target.Cpu.Name}", StringComparison.Ordinal));
        Assert.Contains("compiled a method", profile.GetProperty("detail").GetString());
    }

    [Fact]
    public async Task On_a_broken_machine_each_problem_has_its_remedy()
    {
        using var feed = new TestFeed { IsDown = true };
        feed.Folder.Write("home", "");

        var result = await feed.Tool.With("PATH", "").RunAsync("doctor");

        Assert.Equal(1, result.ExitCode);
        Assert.Matches("problem +home +Cannot write to .* set DISASMDIFF_HOME", result.Output);
        Assert.Matches("(?s)problem +nuget .*dotnet nuget list source", result.Output);
        Assert.Matches("note +git +Not found. Only --base needs it.", result.Output);
    }
}
