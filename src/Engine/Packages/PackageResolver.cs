using DisasmDiff.Engine.Machines;
using DisasmDiff.Engine.Runtimes;
using NuGet.Versioning;

namespace DisasmDiff.Engine.Packages;

/// <summary>
/// Finds packages and all that they depend on, by NuGet's rules: the lowest version that fits, a direct dependency before
/// one further down, and the highest of those that several packages ask for.
/// </summary>
internal sealed class PackageResolver(RuntimeStore store)
{
    /// <summary>The packages that were asked for come first, in their order.</summary>
    public async Task<ImmutableArray<LibraryPackage>> ResolveAsync(
        ImmutableArray<PackageRequest> requests, Target target, CancellationToken cancellation)
    {
        var framework = (await store.GetReferencePackAsync(target.Runtime, cancellation)).Folder;
        var chosen = new OrderedDictionary<string, LibraryPackage>(StringComparer.OrdinalIgnoreCase);
        var level = requests.DistinctBy(request => request.Id, StringComparer.OrdinalIgnoreCase).ToList();
        var direct = level.Select(request => request.Id).ToHashSet(StringComparer.OrdinalIgnoreCase);
        while (level.Count > 0)
        {
            var packages = await Task.WhenAll(level.Select(request => GetAsync(request, target, cancellation)));
            foreach (var package in packages)
                chosen[package.Name.Id] = package;

            level =
            [
                .. packages.SelectMany(package => package.Dependencies)
                    .Where(request => !direct.Contains(request.Id) && !IsInFramework(request, framework, target.Runtime.Major))
                    .Where(request => !chosen.TryGetValue(request.Id, out var known) || IsTooOld(known, request))
                    .OrderByDescending(request => request.Range.MinVersion)
                    .DistinctBy(request => request.Id, StringComparer.OrdinalIgnoreCase),
            ];
        }

        return [.. chosen.Values];
    }

    private static bool IsTooOld(LibraryPackage package, PackageRequest request) =>
        request.Range.MinVersion is { } least && NuGetVersion.Parse(package.Name.Version) < least;

    // Old packages depend on dozens of others that every runtime has held for years.
    private static bool IsInFramework(PackageRequest request, string framework, int major) =>
        request.Id is "NETStandard.Library" or "Microsoft.NETCore.App" or "Microsoft.NETCore.Platforms"
            or "Microsoft.NETCore.Targets"
        || request.Id.StartsWith("runtime.", StringComparison.Ordinal)
        || (File.Exists(Path.Combine(framework, request.Id + ".dll")) && (request.Range.MinVersion?.Major ?? 0) <= major);

    private async Task<LibraryPackage> GetAsync(PackageRequest request, Target target, CancellationToken cancellation)
    {
        var (name, folder) = await InstallAsync(request, cancellation);
        return LibraryPackage.Read(name, folder, target.Runtime.Major, Host.Current.PlatformsOf(target.Arch));
    }

    private async Task<(PackageName Name, string Folder)> InstallAsync(PackageRequest request, CancellationToken cancellation)
    {
        try
        {
            if (request.Lowest is { } lowest)
                return (lowest, await store.InstallLibraryAsync(lowest, cancellation));
        }
        catch (DisasmDiffException) when (request.Range.MinVersion != request.Range.MaxVersion)
        {
            // The sources may have a later version that fits.
        }

        var versions = store.Offline
            ? InstalledVersions(request.Id)
            : await store.Packages.Feeds.VersionsAsync(request.Id, cancellation);
        var name = request.At(request.Range.FindBestMatch(versions) ?? throw new DisasmDiffException(store.Offline
            ? $"{request} has not been fetched. Run the command once without --offline."
            : $"No version of {request.Id} fits {request.Range}. The latest are {string.Join(", ", versions.TakeLast(5))}."));
        return (name, await store.InstallLibraryAsync(name, cancellation));
    }

    private List<NuGetVersion> InstalledVersions(string id) =>
        store.Home.Folder("packages", id.ToLowerInvariant()) is var folder && Directory.Exists(folder)
            ? [.. Directory.GetDirectories(folder).Select(path => NuGetVersion.Parse(Path.GetFileName(path)))]
            : [];
}
