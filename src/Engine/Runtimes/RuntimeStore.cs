using DisasmDiff.Engine.Machines;
using DisasmDiff.Engine.Packages;
using DisasmDiff.Engine.Sources.Jit.Probes;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Runtimes;

/// <summary>Provides runtimes and reference packs, fetching each on first use. Safe to call concurrently.</summary>
internal sealed class RuntimeStore
{
    public const string AspNetCoreName = "Microsoft.AspNetCore.App";

    private readonly ProbeInstaller probes;

    public RuntimeStore(ToolHome home, bool offline = false, IProgress<ProgressUpdate>? progress = null)
    {
        Home = home;
        Offline = offline;
        Progress = progress;
        Installer = new(home);
        Packages = new(Installer, offline, progress);
        Emulators = new(home, Installer, offline, progress);
        probes = new(home, Installer, Packages);
    }

    public ToolHome Home { get; }

    public bool Offline { get; }

    public IProgress<ProgressUpdate>? Progress { get; }

    public FolderInstaller Installer { get; }

    public PackageStore Packages { get; }

    public EmulatorStore Emulators { get; }

    /// <summary>Where a shipped runtime is installed, if it is.</summary>
    public string RootOf(string version, Arch arch) => Home.Folder("runtimes", $"{version}-{Host.Current.RidOf(arch)}");

    public async Task<InstalledRuntime> GetRuntimeAsync(Target target, CancellationToken cancellation)
    {
        RequireRunnable(target);
        if (target.Runtime.LocalFolder is { } folder)
            return await GetLocalRuntimeAsync(target, folder, cancellation);

        var (version, rid) = (target.Runtime.Exact, Host.Current.RidOf(target.Arch));
        var framework = InstalledRuntime.FrameworkPathFor(version);
        var package = new PackageName($"{InstalledRuntime.FrameworkName}.Runtime.{rid}", version);
        var root = await Packages.InstallAsync(package, RootOf(version, target.Arch), Place, cancellation);
        return new(root, Path.Combine(root, framework), $"{version}-{rid}");

        IEnumerable<string> Place(string entry) => RuntimeFileOf(entry, rid) switch
        {
            null => [],
            var file when file == Host.Current.HostFxrFile =>
                [Path.Combine(framework, file), InstalledRuntime.HostFxrPathFor(version)],
            var file => [Path.Combine(framework, file)],
        };
    }

    /// <summary>The folder of ASP.NET Core's assemblies for a target.</summary>
    public Task<string> GetAspNetCoreAsync(Target target, CancellationToken cancellation)
    {
        RequireRunnable(target);
        var version = target.Runtime.LocalFolder is null ? target.Runtime.Exact : NearestPinned(target.Runtime).Exact;
        var rid = Host.Current.RidOf(target.Arch);
        return Packages.InstallAsync(
            new($"{AspNetCoreName}.Runtime.{rid}", version),
            Home.Folder("aspnetcore", $"{version}-{rid}"),
            entry => RuntimeFileOf(entry, rid) is { } file ? [file] : [],
            cancellation);
    }

    /// <summary>The folder of a package's manifest, assemblies and symbols, laid out as in the package.</summary>
    public Task<string> InstallLibraryAsync(PackageName package, CancellationToken cancellation) => Packages.InstallAsync(
        package,
        Home.Folder("packages", package.Id.ToLowerInvariant(), package.Version.ToLowerInvariant()),
        entry => Path.GetExtension(entry) is ".nuspec" or ".dll" or ".pdb" or "._" ? [entry] : [],
        cancellation);

    /// <summary>A major version's API never changes after its release, so all of its patches share the pinned pack.</summary>
    public async Task<ReferencePack> GetReferencePackAsync(RuntimeVersion runtime, CancellationToken cancellation)
    {
        var nearest = NearestPinned(runtime);
        if (runtime.LocalFolder is { } local && (nearest.Major != runtime.Major || runtime.Exact.Contains('-')))
            return new(local, LocalRuntime.Identity(local));

        var version = nearest.Major == runtime.Major && !runtime.Exact.Contains('-') ? nearest.Exact : runtime.Exact;
        var folder = await Packages.InstallAsync(
            new($"{InstalledRuntime.FrameworkName}.Ref", version),
            Home.Folder("references", version),
            entry => entry.Split('/') is ["ref", _, var file] && file.EndsWith(".dll", StringComparison.Ordinal) ? [file] : [],
            cancellation);
        return new(folder, version);
    }

    public async Task<Launch> GetLaunchAsync(Target target, CancellationToken cancellation)
    {
        RequireRunnable(target);
        var emulated = Host.Current.ExecutionOf(target.Arch) == Execution.Emulated;
        var runtime = GetRuntimeAsync(target, cancellation);
        var apphost = probes.InstallAsync(Host.Current.RidOf(target.Arch), cancellation);
        var emulator = emulated ? Emulators.GetAsync(cancellation) : null;
        await Task.WhenAll(runtime, apphost, emulator ?? Task.CompletedTask);

        var environment = new Dictionary<string, string>
        {
            ["DOTNET_ROOT"] = runtime.Result.Root,
            ["DOTNET_MULTILEVEL_LOOKUP"] = "0",
        };
        if (emulator is null)
            return new(apphost.Result, [], environment, Emulator: null, runtime.Result);

        // qemu does not see writes to code through a second mapping, and is slow to reserve the GC's usual 256 GB.
        environment["DOTNET_EnableWriteXorExecute"] = "0";
        environment["DOTNET_GCHeapHardLimit"] = environment["DOTNET_GCRegionRange"] = "40000000";
        ImmutableArray<string> arguments = ["-cpu", target.Cpu.QemuCpu!, "-L", emulator.Result.Sysroot, apphost.Result];
        return new(emulator.Result.Qemu, arguments, environment, emulator.Result, runtime.Result);
    }

    private static void RequireRunnable(Target target)
    {
        if (Host.Current.Refusal(target.Arch) is { } refusal)
            throw new DisasmDiffException($"This machine cannot run {target}: {refusal}");
    }

    private static RuntimeVersion NearestPinned(RuntimeVersion runtime) =>
        RuntimeVersion.Pinned.FirstOrDefault(pinned => pinned.Major >= runtime.Major) ?? RuntimeVersion.Pinned[^1];

    private static string? RuntimeFileOf(string entry, string rid) => entry.Split('/') switch
    {
        // The Arm64 pack of .NET 6 also holds an x64 cross-compiling JIT, under the same file name.
        [_, var platform, ..] when platform != rid => null,
        ["runtimes", _, "lib", _, var file] when !file.EndsWith(".xml", StringComparison.Ordinal) => file,
        ["runtimes", _, "native", var file] when !file.EndsWith(".a", StringComparison.Ordinal) => file,
        _ => null,
    };

    private async Task<InstalledRuntime> GetLocalRuntimeAsync(Target target, string folder, CancellationToken cancellation)
    {
        var identity = LocalRuntime.Identity(folder);
        var root = await Installer.EnsureAsync(Home.Folder("local", identity), FillAsync, cancellation);
        return new(root, folder, identity);

        async Task FillAsync(string staging)
        {
            var shipped = await GetRuntimeAsync(target with { Runtime = NearestPinned(target.Runtime) }, cancellation);
            LocalRuntime.FillRoot(staging, target.Runtime, shipped);
        }
    }
}
