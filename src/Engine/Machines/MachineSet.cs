using System.Runtime.InteropServices;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Machines;

/// <summary>The machines at hand, and which of them runs a target. The first that fits is taken.</summary>
internal sealed class MachineSet(ImmutableArray<IMachine> machines)
{
    /// <summary>The architectures of the targets that name no operating system and can run, Arm64 first.</summary>
    public ImmutableArray<Arch> RunnableArchs =>
        [.. Enum.GetValues<Arch>().Where(arch => Find(Target.DefaultOs, arch) is not null)];

    public static MachineSet OfThisComputer(EmulatorStore emulators)
    {
        // The process's architecture, not the system's, since a native target's DAC is loaded into this process.
        Arch? arch = RuntimeInformation.ProcessArchitecture switch
        {
            Architecture.X64 => Arch.X64,
            Architecture.Arm64 => Arch.Arm64,
            _ => null,
        };
        bool isMusl = RuntimeInformation.RuntimeIdentifier.Contains("musl", StringComparison.Ordinal);
        return Of(Target.DefaultOs, arch, isMusl, emulators);
    }

    /// <summary>Those of a computer. <paramref name="arch"/> is null for one that is no target's.</summary>
    public static MachineSet Of(TargetOs os, Arch? arch, bool isMusl, EmulatorStore emulators)
    {
        var machines = ImmutableArray.CreateBuilder<IMachine>();
        if (arch is not null)
            machines.Add(new LocalMachine(new(os, arch.Value, isMusl)));
        if (os == TargetOs.Linux)
            machines.Add(new EmulatedMachine(emulators));
        return new(machines.ToImmutable());
    }

    /// <summary>What a user whose machines cannot run an architecture can do.</summary>
    public static string AdviceFor(Arch arch) => arch switch
    {
        Arch.X64 => "x64 targets need an x64 machine. Choose arm64 targets here, as with --arch arm64.",
        _ => "arm64 targets need an Arm64 machine or Linux, where they are emulated; WSL or a container will do. " +
            "Choose x64 targets here, as with --arch x64.",
    };

    public IMachine? Find(TargetOs os, Arch arch) =>
        machines.FirstOrDefault(machine => (machine.Platform.Os, machine.Platform.Arch) == (os, arch));

    public IMachine For(Target target)
    {
        string Advice() => target.Os == Target.DefaultOs
            ? AdviceFor(target.Arch)
            : $"it is no {target.Os.Name()} machine. Leave the operating system out of the target.";
        return Find(target.Os, target.Arch) ?? throw new DisasmDiffException($"This machine cannot run {target}: {Advice()}");
    }
}
