using System.Runtime.InteropServices;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Machines;

/// <summary>Linux of one architecture on another computer: on its own CPU, under its own emulator, or under ours.</summary>
internal sealed class RemoteMachine(FarComputer computer, Arch arch, EmulatorStore emulators) : IMachine
{
    public FarComputer Computer => computer;

    public Platform Platform => new(TargetOs.Linux, arch, IsMusl: !IsEmulated && computer.Fact("musl") is not null);

    public bool IsEmulated => computer.Arch != arch;

    private string Guest => arch == Arch.Arm64 ? "aarch64" : "x86_64";

    private bool HasOneToSend =>
        OperatingSystem.IsLinux() && RuntimeInformation.ProcessArchitecture == Architecture.X64 && arch == Arch.Arm64;

    // Without ICU its code would differ from this computer's.
    private string? OwnSysroot =>
        HasOneToSend && computer.Fact($"icu-{Guest}") is null ? null : computer.Fact($"sysroot-{Guest}");

    public async Task<string> PrepareAsync(CancellationToken cancellation) =>
        computer.Identity + (await SysrootToSendAsync(cancellation))?.Identity;

    public async Task<bool> HasIcuAsync(CancellationToken cancellation) =>
        (await SysrootToSendAsync(cancellation))?.HasIcu ?? computer.Fact(IsEmulated ? $"icu-{Guest}" : "icu") is not null;

    public async Task<ProgramCommand> CommandForAsync(string program, CpuProfile cpu, CancellationToken cancellation)
    {
        var command = new ProgramCommand(program, [], []) { Needs = [Path.GetDirectoryName(program)!] };
        if (!IsEmulated)
            return command;

        string model = cpu.QemuCpu ?? "max";
        bool hasModel = computer.Fact($"models-{Guest}")?.Split(' ').Contains(model) is true;
        string qemu = hasModel ? computer.Fact($"qemu-{Guest}")! : await QemuToSendAsync(cpu, cancellation);
        Emulator? ours = await SysrootToSendAsync(cancellation);
        string?[] needs = [hasModel ? null : qemu, ours?.Sysroot, ours?.ExtraLibraries];
        var variables = EmulatedMachine.Variables;
        return new(
            qemu,
            ["-cpu", model, "-L", ours?.Sysroot ?? OwnSysroot!, program],
            ours?.ExtraLibraries is { } folder ? variables.Add("LD_LIBRARY_PATH", folder) : variables)
        {
            Needs = [.. command.Needs, .. needs.OfType<string>()],
        };
    }

    private async Task<Emulator?> SysrootToSendAsync(CancellationToken cancellation)
    {
        if (!IsEmulated || OwnSysroot is not null)
            return null;
        return HasOneToSend ? await emulators.GetAsync(cancellation) : throw Lacks("a sysroot");
    }

    // One that is linked dynamically names its loader in its first page.
    private async Task<string> QemuToSendAsync(CpuProfile cpu, CancellationToken cancellation)
    {
        string need = $"a qemu-{Guest} that can be a {cpu.Name}";
        if (!HasOneToSend)
            throw Lacks(need);

        string qemu = await emulators.Qemus.GetAsync((await emulators.GetAsync(cancellation)).Qemu, cpu, cancellation);
        using var file = new BinaryReader(File.OpenRead(qemu));
        return file.ReadBytes(4096).AsSpan().IndexOf("/ld-"u8) < 0 ? qemu : throw Lacks(need);
    }

    private DisasmDiffException Lacks(string what)
    {
        string cross = arch == Arch.Arm64 ? "arm64-cross" : "amd64-cross";
        return new(
            $"The machine {computer.Address} lacks {what} for {arch.Name()} targets, and this one has none to send. "
            + $"On Debian or Ubuntu, run there: sudo apt-get install qemu-user libc6-{cross} libstdc++6-{cross}");
    }
}
