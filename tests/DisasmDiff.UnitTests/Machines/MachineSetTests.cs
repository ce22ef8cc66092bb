using DisasmDiff.Engine;
using DisasmDiff.Engine.Machines;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Tests.Machines;

public class MachineSetTests
{
    [Theory]
    [InlineData("Linux", false, "x64", "x64", "linux-x64")]
    [InlineData("Linux", false, "x64", "arm64", "emulated linux-arm64")]
    [InlineData("Linux", false, "arm64", "arm64", "linux-arm64")]
    [InlineData("Linux", false, "arm64", "x64", "emulated linux-x64")]
    [InlineData("Linux", true, "x64", "x64", "linux-musl-x64")]
    [InlineData("Linux", true, "x64", "arm64", "emulated linux-arm64")]
    [InlineData("MacOS", false, "arm64", "arm64", "osx-arm64")]
    [InlineData("Windows", false, "x64", "x64", "win-x64")]
    [InlineData("Windows", false, "x64", "arm64", null)]
    public void A_computer_runs_its_own_architecture_and_only_Linux_emulates(
        string system, bool isMusl, string own, string wanted, string expected)
    {
        var os = Enum.Parse<TargetOs>(system);
        var machine = MachineSet.Of(os, TargetParser.ParseArch(own), isMusl, null)
            .FirstOrDefault(each => each.Platform.Arch == TargetParser.ParseArch(wanted));

        Assert.Equal(expected, machine is null ? null : (machine.IsEmulated ? "emulated " : "") + machine.Platform.Rid);
    }

    [Fact]
    public void A_target_of_another_system_is_refused_with_the_remedy()
    {
        var other = Target.DefaultOs == TargetOs.Windows ? "osx" : "win";
        var machines = new MachineSet(MachineSet.Of(Target.DefaultOs, Arch.X64, false, null), null);

        var error = Assert.Throws<DisasmDiffException>(() => machines.For(TargetParser.Default.Parse($"10-{other}-x64")[0]));

        Assert.Contains($"it is no {other} machine. Leave the operating system out", error.Message);
    }

    [Fact]
    public void Windows_hands_Linux_targets_to_WSL_and_says_so_or_else_offers_the_ways_that_exist()
    {
        List<string> said = [];
        var (windows, target) =
            (MachineSet.Of(TargetOs.Windows, Arch.X64, false, null), TargetParser.Default.Parse("10-linux-arm64")[0]);
        var withWsl = new MachineSet(windows, null) { Fallback = new(() => MachineAddress.Wsl), Warn = said.Add };

        Assert.Equal(MachineAddress.Wsl, Assert.IsType<RemoteMachine>(withWsl.For(target)).Computer.Address);
        Assert.Equal(TargetOs.Linux, withWsl.DefaultOsOf(Arch.Arm64));
        Assert.Contains("they run on wsl", Assert.Single(said));
        Assert.Matches(@"--machine ssh:HOST.*\+aot",
            Assert.Throws<DisasmDiffException>(() => new MachineSet(windows, null).For(target)).Message);
    }

    [Theory]
    [InlineData("ID=ubuntu\nID_LIKE=debian", "apt-get install qemu-user libc6-arm64-cross")]
    [InlineData("NAME=\"Fedora Linux\"\nID=fedora", "dnf install qemu-user")]
    [InlineData("ID=manjaro\nID_LIKE=arch", "pacman -S qemu-user")]
    [InlineData("ID=\"opensuse-leap\"\nID_LIKE=\"suse opensuse\"", "zypper install")]
    [InlineData("", "QEMU_LD_PREFIX")]
    public void The_advice_for_the_emulator_fits_the_distribution(string osRelease, string advice) =>
        Assert.Contains(advice, EmulatorStore.InstallAdvice(osRelease, Guest.Arm64));
}
