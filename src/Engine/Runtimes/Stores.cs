using DisasmDiff.Engine.Machines;
using DisasmDiff.Engine.Packages;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Runtimes;

/// <summary>The stores of one home, put together. It does nothing itself.</summary>
internal sealed class Stores
{
    public Stores(
        ToolHome home,
        bool offline = false,
        IProgress<ProgressUpdate>? progress = null,
        Action<string>? warn = null,
        ImmutableDictionary<Arch, MachineAddress?>? machines = null)
    {
        (Home, Offline, Progress, Warn) = (home, offline, progress, warn);
        Installer = new(home);
        Packages = new(home, Installer, offline, progress);
        Emulators = new(Guest.On(ThisComputer.Arch), home, Installer, offline, progress);
        Machines = new(MachineSet.OfThisComputer(Emulators), Emulators)
        {
            Named = machines ?? [],
            Fallback = new(Wsl.Find),
            Progress = progress,
            Warn = warn,
        };
        var aotPacks = new AotPackStore(home, Packages);
        Runtimes = new(home, Installer, Packages, Machines, aotPacks);
        AotTools = new(aotPacks, Runtimes, Machines);
        ReferencePacks = new(home, Packages);
    }

    public ToolHome Home { get; }

    public bool Offline { get; }

    public IProgress<ProgressUpdate>? Progress { get; }

    /// <summary>Gets what the user should know but need not stop for.</summary>
    public Action<string>? Warn { get; }

    public FolderInstaller Installer { get; }

    public PackageStore Packages { get; }

    public EmulatorStore Emulators { get; }

    public MachineSet Machines { get; }

    public RuntimeStore Runtimes { get; }

    public AotToolStore AotTools { get; }

    public ReferencePackStore ReferencePacks { get; }
}
