using System.Runtime.InteropServices;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Machines;

internal enum HostSystem
{
    Linux,
    LinuxMusl,
    MacOS,
    Windows,
}

/// <summary>How a host runs one architecture's code.</summary>
internal enum Execution
{
    Native,
    Emulated,
    Impossible,
}

/// <summary>All that depends on the machine that the tool runs on.</summary>
/// <param name="System">Its operating system.</param>
/// <param name="Arch">Its architecture, or null for one that is no target.</param>
internal sealed record Host(HostSystem System, Arch? Arch)
{
    // The process's architecture, not the system's, since a native target's DAC is loaded into this process.
    public static Host Current { get; } = new(CurrentSystem(), RuntimeInformation.ProcessArchitecture switch
    {
        Architecture.X64 => Patterns.Model.Arch.X64,
        Architecture.Arm64 => Patterns.Model.Arch.Arm64,
        _ => null,
    });

    /// <summary>The system whose calling convention the code follows: <c>linux</c>, <c>osx</c> or <c>win</c>.</summary>
    public string OsName => System switch
    {
        HostSystem.Windows => "win",
        HostSystem.MacOS => "osx",
        _ => "linux",
    };

    public string CoreClrFile => LibraryFile("coreclr");

    public string JitFile => LibraryFile("clrjit");

    public string DacFile => LibraryFile("mscordaccore");

    public string HostFxrFile => LibraryFile("hostfxr");

    public string HostPolicyFile => LibraryFile("hostpolicy");

    public string ExecutableFile(string name) => System == HostSystem.Windows ? name + ".exe" : name;

    public Execution ExecutionOf(Arch arch) =>
        arch == Arch ? Execution.Native
        : arch == Patterns.Model.Arch.Arm64 && OsName == "linux" ? Execution.Emulated
        : Execution.Impossible;

    /// <summary>The runtime identifier of the packs for an architecture. The emulator's sysroot always has glibc.</summary>
    public string RidOf(Arch arch) =>
        System == HostSystem.LinuxMusl && arch == Arch ? $"linux-musl-{arch.Name()}" : $"{OsName}-{arch.Name()}";

    /// <summary>The runtime identifiers whose package assets fit an architecture, the most specific first.</summary>
    public string[] PlatformsOf(Arch arch) => [RidOf(arch), OsName, .. OsName == "win" ? [] : new[] { "unix" }, "any"];

    /// <summary>Why this host cannot run an architecture, and what can; null when it can.</summary>
    public string? Refusal(Arch arch) => ExecutionOf(arch) != Execution.Impossible ? null
        : arch == Patterns.Model.Arch.X64 ? "x64 targets need an x64 machine. Choose arm64 targets here, as with --arch arm64."
        : "arm64 targets need an Arm64 machine or Linux, where they are emulated; WSL or a container will do. " +
          "Choose x64 targets here, as with --arch x64.";

    private string LibraryFile(string name) => System switch
    {
        HostSystem.Windows => $"{name}.dll",
        HostSystem.MacOS => $"lib{name}.dylib",
        _ => $"lib{name}.so",
    };

    private static HostSystem CurrentSystem() =>
        OperatingSystem.IsWindows() ? HostSystem.Windows
        : OperatingSystem.IsMacOS() ? HostSystem.MacOS
        : RuntimeInformation.RuntimeIdentifier.Contains("musl", StringComparison.Ordinal) ? HostSystem.LinuxMusl
        : HostSystem.Linux;
}
