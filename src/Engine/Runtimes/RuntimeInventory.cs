using DisasmDiff.Engine.Machines;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Runtimes;

internal enum RuntimeState
{
    Absent,
    Installed,
    Damaged,
}

internal sealed record RuntimeEntry(RuntimeVersion Version, Arch Arch, RuntimeState State, long Bytes)
{
    public string Name => $"{Version}-{Arch.Name()}";

    public Target Target => new(Version, CpuProfile.DefaultFor(Arch));
}

/// <summary>The shipped runtimes that are in the home, or could be.</summary>
internal sealed class RuntimeInventory(RuntimeStore store)
{
    /// <summary>Those of <paramref name="pinned"/> that can run here, and all others that are installed, oldest first.</summary>
    public ImmutableArray<RuntimeEntry> List(IEnumerable<RuntimeVersion> pinned) =>
    [
        .. pinned.Concat(InstalledVersions()).Distinct()
            .OrderBy(version => Version.Parse(version.Exact.Split('-')[0]))
            .SelectMany(version => TargetParser.RunnableArchs.Select(arch => Describe(version, arch)))
            .Where(entry => entry.State != RuntimeState.Absent || pinned.Contains(entry.Version)),
    ];

    /// <summary>Fetches all that listing a snippet on a target takes, so that it then works offline.</summary>
    public Task InstallAsync(Target target, CancellationToken cancellation) =>
        Task.WhenAll(store.GetLaunchAsync(target, cancellation), store.GetReferencePackAsync(target.Runtime, cancellation));

    /// <summary>False when it was not installed.</summary>
    public async Task<bool> RemoveAsync(Target target, CancellationToken cancellation)
    {
        if (target.Runtime.LocalFolder is { } folder)
            throw new DisasmDiffException($"{folder} is your own build, which disasmdiff does not remove.");

        var root = store.RootOf(target.Runtime.Exact, target.Arch);
        if (!Directory.Exists(root))
            return false;

        await store.Installer.RemoveAsync(root, cancellation);
        await store.Installer.RemoveAsync(store.Home.Folder("aspnetcore", Path.GetFileName(root)), cancellation);
        return true;
    }

    private IEnumerable<RuntimeVersion> InstalledVersions()
    {
        var folder = store.Home.Folder("runtimes");
        foreach (var name in Directory.Exists(folder) ? Directory.GetDirectories(folder).Select(Path.GetFileName) : [])
        {
            var exact = name!.Split($"-{Host.Current.OsName}-")[0];
            if (Version.TryParse(exact.Split('-')[0], out var release))
                yield return new(release.Major, exact);
        }
    }

    private RuntimeEntry Describe(RuntimeVersion version, Arch arch)
    {
        var root = new DirectoryInfo(store.RootOf(version.Exact, arch));
        if (!root.Exists)
            return new(version, arch, RuntimeState.Absent, 0);

        var bytes = root.EnumerateFiles("*", SearchOption.AllDirectories).Sum(file => file.Length);
        return new(version, arch, Manifest.IsIntact(root.FullName) ? RuntimeState.Installed : RuntimeState.Damaged, bytes);
    }
}
