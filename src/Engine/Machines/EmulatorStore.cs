using DisasmDiff.Engine.Storage;

namespace DisasmDiff.Engine.Machines;

/// <summary>Finds the machine's emulator, and fetches the parts that it lacks.</summary>
internal sealed class EmulatorStore(ToolHome home, FolderInstaller installer, bool offline, IProgress<ProgressUpdate>? progress)
{
    private const string QemuFile = QemuStore.Program;
    private const string DebianSysroot = "usr/aarch64-linux-gnu";

    private static readonly string[] SysrootPackages = ["libc6-arm64-cross", "libstdc++6-arm64-cross", "libgcc-s1-arm64-cross"];

    private readonly ExtraLibraryStore extras = new(home, installer, progress);

    public static bool CanFetch => ExternalProgram.Find("apt-get") is not null && ExternalProgram.Find("dpkg-deb") is not null;

    public QemuStore Qemus { get; } = new(home, installer, offline, progress);

    public string Folder => home.Folder("emulator");

    /// <summary>How to get ICU and OpenSSL.</summary>
    public string ExtrasAdvice => extras.Advice;

    /// <summary>How to install the emulator on the distribution that an <c>os-release</c> file describes.</summary>
    public static string InstallAdvice(string osRelease)
    {
        const string OwnSysroot =
            "and set QEMU_LD_PREFIX to an Arm64 root file system that has glibc, libstdc++, ICU and OpenSSL";
        var names = osRelease.Split('\n')
            .Where(
                line => line.StartsWith("ID=", StringComparison.Ordinal) || line.StartsWith("ID_LIKE=", StringComparison.Ordinal))
            .SelectMany(line => line.Split('=', '"', '\'', ' '))
            .ToHashSet();
        return names.Contains("debian") ? $"Run: sudo apt-get install qemu-user {string.Join(' ', SysrootPackages)}"
            : names.Contains("arch") ? "Run: sudo pacman -S qemu-user aarch64-linux-gnu-gcc"
            : names.Contains("fedora")
                ? "Run: sudo dnf install qemu-user && sudo dnf install --use-host-config --forcearch=aarch64 " +
                $"--releasever=$(rpm -E %fedora) --installroot=/{DebianSysroot} glibc libstdc++ libicu openssl-libs"
            : names.Contains("suse") ? $"Run 'sudo zypper install qemu-linux-user', {OwnSysroot}."
            : names.Contains("alpine") ? $"Run 'sudo apk add qemu-aarch64', {OwnSysroot}."
            : $"Install {QemuFile}, {OwnSysroot}.";
    }

    public static string InstallAdvice() =>
        InstallAdvice(File.Exists("/etc/os-release") ? File.ReadAllText("/etc/os-release") : "");

    /// <summary>The emulator, if nothing has to be fetched for it.</summary>
    public Emulator? Find()
    {
        var qemu = MachineQemu() ?? (Manifest.IsIntact(Folder) ? Path.Combine(Folder, QemuFile) : null);
        var sysroot = MachineSysroot() ?? (Manifest.IsIntact(Folder) ? Path.Combine(Folder, DebianSysroot) : null);
        if (qemu is null || sysroot is null)
            return null;

        var emulator = new Emulator(qemu, sysroot);
        return TakesExtras(emulator) ? emulator with { ExtraLibraries = extras.Find() } : emulator;
    }

    public async Task<Emulator> GetAsync(CancellationToken cancellation)
    {
        var (qemu, sysroot) = (MachineQemu(), MachineSysroot());
        if (qemu is null || sysroot is null)
            await installer.EnsureAsync(Folder, staging => FetchAsync(staging, cancellation), cancellation);

        var emulator = new Emulator(qemu ?? Path.Combine(Folder, QemuFile), sysroot ?? Path.Combine(Folder, DebianSysroot));
        return TakesExtras(emulator)
            ? emulator with { ExtraLibraries = await extras.GetAsync(mayFetch: CanFetch && !offline, cancellation) }
            : emulator;
    }

    // This distribution's libraries may not load in a sysroot that the user brought from another.
    private static bool TakesExtras(Emulator emulator) =>
        emulator.Sysroot != Environment.GetEnvironmentVariable("QEMU_LD_PREFIX") && !(emulator.HasIcu && emulator.HasOpenSsl);

    private static string? MachineQemu() =>
        ExternalProgram.Find(QemuFile) ?? ExternalProgram.Find(QemuFile + "-static")
        ?? ExternalProgram.Find(QemuStore.CondaProgram);

    private static string? MachineSysroot()
    {
        string?[] candidates = [Environment.GetEnvironmentVariable("QEMU_LD_PREFIX"), "/" + DebianSysroot];
        return candidates.FirstOrDefault(root => Path.IsPathRooted(root)
            && File.Exists(Path.Combine(root, "lib", "ld-linux-aarch64.so.1"))
            && Emulator.LibraryFolders.Any(folder => File.Exists(Path.Combine(root, folder, "libstdc++.so.6"))));
    }

    private async Task FetchAsync(string staging, CancellationToken cancellation)
    {
        const string Need = $"Arm64 targets need {QemuFile} and an Arm64 sysroot, which this machine lacks.";
        if (!CanFetch)
            throw new DisasmDiffException($"{Need}\n{InstallAdvice()}");
        if (offline)
            throw new DisasmDiffException($"{Need}\nRun the command once without --offline, which fetches them.");

        using var job = new ProgressJob(progress, $"Fetching {QemuFile} and an Arm64 sysroot with apt, into {Folder}");
        var work = Path.Combine(staging, "apt");
        try
        {
            var apt = await PrivateApt.CreateAsync(work, null, "qemu-user", cancellation);
            job.Report(1, 3);
            await apt.UnpackAsync(SysrootPackages, staging, cancellation);
            job.Report(2, 3);
            await QemuStore.ExtractAsync(apt, staging, cancellation);
        }
        catch (DisasmDiffException exception)
        {
            throw new DisasmDiffException($"{Need} Fetching them failed.\n{exception.Message}\n{InstallAdvice()}", exception);
        }

        Disk.Delete(work);
        Disk.Delete(Path.Combine(staging, "usr", "share"));
    }
}
