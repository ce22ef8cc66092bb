using DisasmDiff.Engine.Storage;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Machines;

/// <summary>Linux of the other architecture, under qemu on this computer. Its sysroot always has glibc.</summary>
internal sealed class EmulatedMachine(EmulatorStore emulators, Guest guest) : IMachine
{
    // qemu does not see writes to code through a second mapping, and is slow to reserve the GC's usual 256 GB.
    public static readonly ImmutableDictionary<string, string> Variables = ImmutableDictionary<string, string>.Empty
        .Add("DOTNET_EnableWriteXorExecute", "0")
        .Add("DOTNET_GCHeapHardLimit", "40000000")
        .Add("DOTNET_GCRegionRange", "40000000");

    // Each request asks, and the answers take a look into every folder of libraries.
    private readonly SharedWork<Libraries> libraries = new();

    public Platform Platform { get; } = new(TargetOs.Linux, guest.Arch);

    public bool IsEmulated => true;

    public async Task<string> PrepareAsync(CancellationToken cancellation) => (await LookAsync(cancellation)).Identity;

    public async Task<bool> HasIcuAsync(CancellationToken cancellation) => (await LookAsync(cancellation)).HasIcu;

    public async Task<ProgramCommand> CommandForAsync(string program, CpuProfile cpu, CancellationToken cancellation)
    {
        if (cpu == CpuProfile.Host)
            throw new DisasmDiffException($"x64 is emulated here, so it has no CPU '{cpu.Name}'. Name another profile.");

        Emulator emulator = await emulators.GetAsync(cancellation);

        // The sysroot's loader would otherwise take any x64 C library that the system has, and the two must be of one build.
        string?[] folders = guest == Guest.X64 ? [.. emulator.Folders.Where(Directory.Exists)] : [emulator.ExtraLibraries];
        var variables = folders is [not null, ..] ? Variables.Add("LD_LIBRARY_PATH", string.Join(':', folders)) : Variables;
        string qemu = await emulators.Qemus.GetAsync(emulator.Qemu, cpu, cancellation);
        return new(qemu, ["-cpu", cpu.QemuCpu ?? "max", "-L", emulator.Sysroot, program], variables);
    }

    private async Task<Libraries> LookAsync(CancellationToken cancellation)
    {
        Emulator emulator = await emulators.GetAsync(cancellation);
        return await libraries.GetAsync(
            "", () => Task.FromResult(new Libraries(emulator.Identity, emulator.HasIcu)), cancellation);
    }

    private sealed record Libraries(string Identity, bool HasIcu);
}
