using System.Collections.Concurrent;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Machines;

/// <summary>The machines at hand, and which of them runs a target: one that was chosen, else this computer, else WSL.</summary>
/// <param name="own">Those of this computer. The first that fits is taken.</param>
/// <param name="emulators">For another computer that has no emulator.</param>
internal sealed class MachineSet(ImmutableArray<IMachine> own, EmulatorStore emulators)
{
    private readonly ConcurrentDictionary<Arch, MachineAddress?> chosen = [];
    private readonly ConcurrentDictionary<MachineAddress, FarComputer> computers = [];

    /// <summary>What the command line says, which goes before any settings. Null stands for this computer.</summary>
    public ImmutableDictionary<Arch, MachineAddress?> Named { get; init; } = [];

    /// <summary>Takes the Linux targets that this computer cannot run. It is asked only when there is one.</summary>
    public Lazy<MachineAddress?> Fallback { get; init; } = new(() => null);

    public IProgress<ProgressUpdate>? Progress { get; init; }

    /// <summary>True in a process that has no terminal for ssh to ask on. Its client then runs the command itself.</summary>
    public bool StaysHere { get; set; }

    public Action<string>? Warn { get; init; }

    /// <summary>This computer's, whatever was chosen. Null where it is of no target's architecture.</summary>
    public Platform? Native => own.FirstOrDefault(machine => !machine.IsEmulated)?.Platform;

    /// <summary>The architectures of the targets that name no operating system and can run, Arm64 first.</summary>
    public ImmutableArray<Arch> RunnableArchs => [.. Enum.GetValues<Arch>().Where(arch => Find(arch) is not null)];

    public static ImmutableArray<IMachine> OfThisComputer(EmulatorStore emulators) =>
        Of(Target.DefaultOs, ThisComputer.Arch, ThisComputer.IsMusl, emulators);

    /// <summary>Those of a computer. <paramref name="arch"/> is null for one that is no target's.</summary>
    public static ImmutableArray<IMachine> Of(TargetOs os, Arch? arch, bool isMusl, EmulatorStore emulators)
    {
        var machines = ImmutableArray.CreateBuilder<IMachine>();
        if (arch is not null)
            machines.Add(new LocalMachine(new(os, arch.Value, isMusl)));
        if (os == TargetOs.Linux)
            machines.Add(new EmulatedMachine(emulators, Guest.On(arch)));
        return machines.ToImmutable();
    }

    /// <summary>What a user whose machines cannot run an architecture can do.</summary>
    public static string AdviceFor(Arch arch) =>
        $"{arch.Name()} code from the JIT needs Linux or an {arch.Name()} machine. Name one with --machine ssh:HOST or "
        + $"--machine 'exec:docker run -i IMAGE'{(OperatingSystem.IsWindows() ? ", or install WSL with 'wsl --install'" : "")}. "
        + $"Or use 10-{arch.Name()}+aot, which is compiled ahead of time here.";

    /// <summary>
    /// Takes a team's machines, where the command line names none. Probes are shared by target, so the first choice stays.
    /// </summary>
    public void Choose(IReadOnlyDictionary<Arch, MachineAddress?> addresses)
    {
        foreach (Arch arch in Enum.GetValues<Arch>().Except(Named.Keys))
        {
            MachineAddress? wanted = addresses.GetValueOrDefault(arch), first = chosen.GetOrAdd(arch, wanted);
            if (first != wanted)
            {
                throw new DisasmDiffException(
                    $"Settings name both {first?.Text ?? MachineAddress.Here} and {wanted?.Text ?? MachineAddress.Here} for "
                    + $"{arch.Name()}, "
                    + "and one command uses one machine. Choose with --machine, or run a command for each.");
            }
        }
    }

    /// <summary>That of the JIT's targets that name none.</summary>
    public TargetOs DefaultOsOf(Arch arch) => Find(arch) is RemoteMachine ? TargetOs.Linux : Target.DefaultOs;

    /// <summary>The one for the targets that name no operating system.</summary>
    public IMachine? Find(Arch arch) => Chosen(arch) ?? FindHere(Target.DefaultOs, arch) ?? Reach(Fallback.Value, arch);

    public IMachine For(Target target)
    {
        bool isLinux = target.Os == TargetOs.Linux;
        if (((isLinux ? Chosen(target.Arch) : null) ?? FindHere(target.Os, target.Arch)) is { } found)
            return found;

        if (isLinux && Reach(Fallback.Value, target.Arch) is { } fallback)
        {
            Warn?.Invoke($"This machine cannot run linux-{target.Arch.Name()} targets itself, so they run on {Fallback.Value}.");
            return fallback;
        }

        string advice = isLinux || target.Os == Target.DefaultOs
            ? AdviceFor(target.Arch)
            : $"it is no {target.Os.Name()} machine. Leave the operating system out of the target, or add +aot or +r2r.";
        throw new DisasmDiffException($"This machine cannot run {target}: {advice}");
    }

    private RemoteMachine? Chosen(Arch arch) =>
        Reach(Named.TryGetValue(arch, out MachineAddress? named) ? named : chosen.GetValueOrDefault(arch), arch);

    private IMachine? FindHere(TargetOs os, Arch arch) =>
        own.FirstOrDefault(machine => (machine.Platform.Os, machine.Platform.Arch) == (os, arch));

    private RemoteMachine? Reach(MachineAddress? address, Arch arch)
    {
        if (address is null)
            return null;

        return StaysHere
            ? throw new NotSupportedException($"This process cannot reach {address}.")
            : new(computers.GetOrAdd(address, _ => new(address, Progress)), arch, emulators);
    }
}
