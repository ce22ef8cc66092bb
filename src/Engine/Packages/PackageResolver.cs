using NuGet.Versioning;

namespace DisasmDiff.Engine.Packages;

/// <summary>What packages are chosen for.</summary>
/// <param name="Major">The version of .NET.</param>
/// <param name="FrameworkFolder">Holds the assemblies that it has of its own.</param>
/// <param name="Rids">The runtime identifiers that fit, the most specific first.</param>
internal sealed record PackageUser(int Major, string FrameworkFolder, ImmutableArray<string> Rids);

/// <summary>
/// Finds packages and all that they depend on, by NuGet's rules: the lowest version that fits, a direct dependency before
/// one further down, and the highest of those that several packages ask for.
/// </summary>
internal sealed class PackageResolver(PackageStore store, PackageUser user)
{
    /// <summary>The packages that were asked for come first, in their order.</summary>
    public async Task<ImmutableArray<LibraryPackage>> ResolveAsync(
        ImmutableArray<PackageRequest> requests, CancellationToken cancellation)
    {
        var chosen = new OrderedDictionary<string, LibraryPackage>(StringComparer.OrdinalIgnoreCase);
        var level = requests.DistinctBy(request => request.Id, StringComparer.OrdinalIgnoreCase).ToList();
        var direct = level.Select(request => request.Id).ToHashSet(StringComparer.OrdinalIgnoreCase);
        while (level.Count > 0)
        {
            var packages = await Task.WhenAll(level.Select(request => GetAsync(request, cancellation)));
            foreach (var package in packages)
                chosen[package.Name.Id] = package;

            level =
            [
                .. packages.SelectMany(package => package.Dependencies)
                    .Where(request => !direct.Contains(request.Id) && !IsInFramework(request, user.FrameworkFolder, user.Major))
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

    private async Task<LibraryPackage> GetAsync(PackageRequest request, CancellationToken cancellation)
    {
        var (name, folder) = await InstallAsync(request, cancellation);
        return LibraryPackage.Read(name, folder, user.Major, user.Rids);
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
            : await store.Feeds.VersionsAsync(request.Id, cancellation);
        var name = request.At(request.Range.FindBestMatch(versions) ?? throw new DisasmDiffException(store.Offline
            ? $"{request} has not been fetched. Run the command once without --offline."
            : $"No version of {request.Id} fits {request.Range}. The latest are {string.Join(", ", versions.TakeLast(5))}."));
        return (name, await store.InstallLibraryAsync(name, cancellation));
    }

    private List<NuGetVersion> InstalledVersions(string id) =>
        store.LibraryFolder(id) is var folder && Directory.Exists(folder)
            ? [.. Directory.GetDirectories(folder).Select(path => NuGetVersion.Parse(Path.GetFileName(path)))]
            : [];
}
