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
    public async Task An_emulator_that_fails_gets_a_remedy_and_not_the_advice_to_run_doctor()
    {
        using var folder = new TempFolder();
        await Machine.Launcher.GetAsync(Jit.Target("10-arm64"), default);
        File.CreateSymbolicLink(folder["qemu-aarch64"], "/bin/false");

        var result = await new Tool().With("PATH", folder.Path).RunAsync("doctor", "--offline", "--format", "json");

        Assert.Equal(1, result.ExitCode);
        Assert.Contains("The emulator or its sysroot does not work. Run: sudo apt-get install qemu-user", result.Output);
        Assert.DoesNotContain("disasmdiff doctor", result.Output);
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
