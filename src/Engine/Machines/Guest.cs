using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Machines;

/// <summary>An architecture under emulation, by the names that qemu and the distributions have for it.</summary>
/// <param name="Arch">Ours.</param>
/// <param name="Title">In a sentence.</param>
/// <param name="Machine">qemu's and the GNU tools'.</param>
/// <param name="Debian">apt's.</param>
/// <param name="Loader">Where its programs expect the dynamic loader, from the root.</param>
internal sealed record Guest(Arch Arch, string Title, string Machine, string Debian, string Loader)
{
    public static Guest Arm64 { get; } = new(Arch.Arm64, "Arm64", "aarch64", "arm64", "lib/ld-linux-aarch64.so.1");

    public static Guest X64 { get; } = new(Arch.X64, "x64", "x86_64", "amd64", "lib64/ld-linux-x86-64.so.2");

    public string Qemu => $"qemu-{Machine}";

    /// <summary>Where Debian's packages for cross-compiling put its libraries, from the root.</summary>
    public string DebianSysroot => $"usr/{Machine}-linux-gnu";

    public string[] SysrootPackages => [$"libc6-{Debian}-cross", $"libstdc++6-{Debian}-cross", $"libgcc-s1-{Debian}-cross"];

    /// <summary>What a computer of this architecture emulates.</summary>
    public static Guest On(Arch? own) => own == Arch.Arm64 ? X64 : Arm64;

    /// <summary>The name of one of its folders in the home.</summary>
    public string FolderName(string name) => Arch == Arch.Arm64 ? name : $"{name}-{Arch.Name()}";
}
