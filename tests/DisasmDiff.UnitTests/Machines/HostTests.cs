using DisasmDiff.Engine.Machines;
using DisasmDiff.Engine.Runtimes;

namespace DisasmDiff.Tests.Machines;

public class HostTests
{
    [Theory]
    [InlineData("Linux", "x64", "x64", "Native linux-x64 libmscordaccore.so")]
    [InlineData("Linux", "x64", "arm64", "Emulated linux-arm64 libmscordaccore.so")]
    [InlineData("Linux", "arm64", "arm64", "Native linux-arm64 libmscordaccore.so")]
    [InlineData("Linux", "arm64", "x64", "Impossible linux-x64 libmscordaccore.so")]
    [InlineData("LinuxMusl", "x64", "x64", "Native linux-musl-x64 libmscordaccore.so")]
    [InlineData("LinuxMusl", "x64", "arm64", "Emulated linux-arm64 libmscordaccore.so")]
    [InlineData("MacOS", "arm64", "arm64", "Native osx-arm64 libmscordaccore.dylib")]
    [InlineData("Windows", "x64", "arm64", "Impossible win-arm64 mscordaccore.dll")]
    public void A_host_runs_its_own_architecture_and_only_Linux_emulates(
        string system, string own, string wanted, string expected)
    {
        var host = new Host(Enum.Parse<HostSystem>(system), TargetParser.ParseArch(own));
        var arch = TargetParser.ParseArch(wanted);

        Assert.Equal(expected, $"{host.ExecutionOf(arch)} {host.RidOf(arch)} {host.DacFile}");
        Assert.Equal(expected.StartsWith("Impossible", StringComparison.Ordinal), host.Refusal(arch) is not null);
    }

    [Theory]
    [InlineData("ID=ubuntu\nID_LIKE=debian", "apt-get install qemu-user libc6-arm64-cross")]
    [InlineData("NAME=\"Fedora Linux\"\nID=fedora", "dnf install qemu-user")]
    [InlineData("ID=manjaro\nID_LIKE=arch", "pacman -S qemu-user")]
    [InlineData("ID=\"opensuse-leap\"\nID_LIKE=\"suse opensuse\"", "zypper install")]
    [InlineData("", "QEMU_LD_PREFIX")]
    public void The_advice_for_the_emulator_fits_the_distribution(string osRelease, string advice) =>
        Assert.Contains(advice, EmulatorStore.InstallAdvice(osRelease));
}
