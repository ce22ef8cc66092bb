using NuGet.Common;
using NuGet.Configuration;
using NuGet.Credentials;
using NuGet.Versioning;

namespace DisasmDiff.Engine.Packages;

/// <summary>
/// The NuGet sources that the user has configured for the current folder. Creating this loads NuGet's assemblies.
/// </summary>
internal sealed class PackageFeeds
{
    private readonly bool offline;
    private readonly string globalPackages;
    private readonly PackageSourceMapping mapping;
    private readonly ImmutableArray<PackageFeed> feeds;

    public PackageFeeds(bool offline)
    {
        this.offline = offline;
        try
        {
            var settings = NuGet.Configuration.Settings.LoadDefaultSettings(Environment.CurrentDirectory);
            globalPackages = SettingsUtility.GetGlobalPackagesFolder(settings);
            mapping = PackageSourceMapping.GetPackageSourceMapping(settings);
            feeds = [.. SettingsUtility.GetEnabledSources(settings).Select(source => new PackageFeed(source))];
        }
        catch (NuGetConfigurationException exception)
        {
            throw new DisasmDiffException($"Cannot read the NuGet configuration: {exception.Message}", exception);
        }

        DefaultCredentialServiceUtility.SetupDefaultCredentialService(NullLogger.Instance, nonInteractive: true);
    }

    /// <summary>Hands <paramref name="unpack"/> each copy of a package that can be had, until it accepts one as sound.</summary>
    public async Task FetchAsync(
        PackageName package, string downloadFolder, Action<Stream> unpack, ProgressJob job, CancellationToken cancellation)
    {
        if (TryGlobalPackages(package, unpack))
            return;

        var outcomes = new List<string>();
        foreach (var feed in FeedsFor(package.Id))
        {
            if (offline && !feed.IsLocal)
            {
                outcomes.Add($"{feed.Name}: not asked, because of --offline");
                continue;
            }

            var path = Path.Combine(downloadFolder, ".download");
            using var download = new FileStream(
                path, FileMode.Create, FileAccess.ReadWrite, FileShare.None, 0, FileOptions.DeleteOnClose);
            if (await TryFeedAsync(feed, package, download, unpack, job, cancellation) is not { } failure)
                return;
            outcomes.Add($"{feed.Name}: {failure}");
        }

        throw CannotFetch(package.ToString(), outcomes);
    }

    /// <summary>The versions of a package on all of its sources.</summary>
    public async Task<IReadOnlyList<NuGetVersion>> VersionsAsync(string id, CancellationToken cancellation)
    {
        var versions = new SortedSet<NuGetVersion>();
        var outcomes = new List<string>();
        foreach (var feed in FeedsFor(id).Where(feed => feed.IsLocal || !offline))
        {
            try
            {
                versions.UnionWith(await feed.VersionsAsync(id, cancellation));
                outcomes.Add($"{feed.Name}: has no such package");
            }
            catch (Exception exception) when (PackageFeed.IsFailure(exception))
            {
                outcomes.Add($"{feed.Name}: {PackageFeed.Describe(exception)}");
            }
        }

        return versions.Count > 0 ? [.. versions] : throw CannotFetch(id, outcomes);
    }

    private static async Task<string?> TryFeedAsync(
        PackageFeed feed, PackageName package, Stream download, Action<Stream> unpack, ProgressJob job,
        CancellationToken cancellation)
    {
        const int Attempts = 2;
        for (var attempt = 1; ; attempt++)
        {
            try
            {
                download.SetLength(0);
                if (!await feed.DownloadAsync(package, download, job, cancellation))
                    return "does not have it" + Nearest(await feed.VersionsAsync(package.Id, cancellation), package);
                unpack(download);
                return null;
            }
            catch (InvalidDataException exception)
            {
                if (attempt == Attempts)
                    return $"its copy is damaged: {exception.Message.TrimEnd('.')}";
            }
            catch (Exception exception) when (PackageFeed.IsFailure(exception))
            {
                return PackageFeed.Describe(exception);
            }
        }
    }

    private static string Nearest(IEnumerable<NuGetVersion> versions, PackageName package)
    {
        var wanted = NuGetVersion.Parse(package.Version);
        var sorted = versions.Order().ToList();
        var near = sorted.Where(version => version < wanted)
            .TakeLast(3)
            .Concat(sorted.Where(version => version > wanted).Take(3));
        return sorted.Count == 0 ? "" : $" (the nearest versions are {string.Join(", ", near)})";
    }

    private bool TryGlobalPackages(PackageName package, Action<Stream> unpack)
    {
        var path = Path.Combine(globalPackages, package.ArchivePath);
        if (!File.Exists(path))
            return false;

        try
        {
            using var archive = File.OpenRead(path);
            unpack(archive);
            return true;
        }
        catch (InvalidDataException)
        {
            return false;
        }
    }

    private IEnumerable<PackageFeed> FeedsFor(string id) => mapping.IsEnabled
        ? feeds.Where(feed => mapping.GetConfiguredPackageSources(id).Contains(feed.Name, StringComparer.OrdinalIgnoreCase))
        : feeds;

    private DisasmDiffException CannotFetch(string what, List<string> outcomes)
    {
        if (outcomes.Count == 0 && !offline)
            outcomes.Add(mapping.IsEnabled ? "packageSourceMapping gives it no enabled source" : "no NuGet source is enabled");

        var remedy = offline
            ? "Run the command once without --offline."
            : "Check the version, the network and the sources that 'dotnet nuget list source' shows.";
        return new(string.Join("\n", [$"Cannot fetch {what}.", .. outcomes.Select(outcome => "  " + outcome), remedy]));
    }
}
