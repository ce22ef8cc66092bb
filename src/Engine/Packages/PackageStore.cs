using DisasmDiff.Engine.Storage;

namespace DisasmDiff.Engine.Packages;

/// <summary>Unpacks NuGet packages into the home. NuGet's assemblies stay unloaded until something must be fetched.</summary>
internal sealed class PackageStore(ToolHome home, FolderInstaller installer, bool offline, IProgress<ProgressUpdate>? progress)
{
    private readonly Lazy<PackageFeeds> feeds = new(() => new PackageFeeds(offline), LazyThreadSafetyMode.PublicationOnly);

    public PackageFeeds Feeds => feeds.Value;

    public bool Offline => offline;

    /// <summary>Holds a folder for each version of a library that is installed.</summary>
    public string LibraryFolder(string id) => home.Folder("packages", id.ToLowerInvariant());

    /// <summary>The folder of a package's manifest, assemblies and symbols, laid out as in the package.</summary>
    public Task<string> InstallLibraryAsync(PackageName package, CancellationToken cancellation) => InstallAsync(
        package,
        Path.Combine(LibraryFolder(package.Id), package.Version.ToLowerInvariant()),
        entry => Path.GetExtension(entry) is ".nuspec" or ".dll" or ".pdb" or "._" ? [entry] : [],
        cancellation);

    /// <summary>
    /// Returns <paramref name="folder"/>, with each entry of the package where <paramref name="place"/> puts it.
    /// </summary>
    public Task<string> InstallAsync(
        PackageName package, string folder, Func<string, IEnumerable<string>> place, CancellationToken cancellation)
    {
        return installer.EnsureAsync(folder, FetchAsync, cancellation);

        async Task FetchAsync(string staging)
        {
            using var job = new ProgressJob(progress, $"Fetching {package}");
            await Feeds.FetchAsync(package, staging, archive => Unpack(archive, staging), job, cancellation);
        }

        void Unpack(Stream archive, string staging)
        {
            var placed = new List<string>();
            try
            {
                PackageArchive.Extract(archive, staging, name => Remember(place(name), placed));
            }
            catch (InvalidDataException)
            {
                // The next copy must not inherit files from this one.
                placed.ForEach(file => Disk.Delete(Path.Combine(staging, file)));
                throw;
            }

            if (placed.Count == 0)
                throw new InvalidDataException("it holds none of the expected files");
        }
    }

    private static List<string> Remember(IEnumerable<string> files, List<string> placed)
    {
        List<string> list = [.. files];
        placed.AddRange(list);
        return list;
    }
}
