namespace DisasmDiff.Engine.Storage;

/// <summary>Installs folders into the home: whole or not at all, once among all processes, and again after damage.</summary>
internal sealed class FolderInstaller(ToolHome home)
{
    private const int KeptSiblings = 8;

    // Another command may be running from a folder that it asked for this long ago.
    private static readonly TimeSpan InUse = TimeSpan.FromHours(1);

    private readonly SharedWork<string> installs = new();

    /// <summary>
    /// Returns <paramref name="folder"/> once it is intact. If it isn't, <paramref name="fill"/> gets an empty one.
    /// </summary>
    public Task<string> EnsureAsync(string folder, Func<string, Task> fill, CancellationToken cancellation) => installs.GetAsync(
        folder,
        () => Manifest.IsIntact(folder) ? Task.FromResult(Used(folder)) : InstallAsync(folder, fill, cancellation),
        cancellation);

    /// <summary>
    /// The same for a folder that later ones supersede, as each build does the last. Of its siblings, those go that
    /// <paramref name="isSuperseded"/>, and all but the few that were used last.
    /// </summary>
    public async Task<string> EnsureAndPruneAsync(
        string folder, Func<string, Task> fill, Func<string, bool> isSuperseded, CancellationToken cancellation)
    {
        var isNew = !Directory.Exists(folder);
        await EnsureAsync(folder, fill, cancellation);

        // It may have been pruned since this process last asked for it.
        if (!Directory.Exists(folder))
            await InstallAsync(folder, fill, cancellation);
        Disk.TryTouch(folder);
        if (isNew)
            Prune(folder, isSuperseded);
        return folder;
    }

    public Task RemoveAsync(string folder, CancellationToken cancellation) => WithStagingAsync(
        folder,
        staging =>
        {
            // The rename takes the whole folder away at once.
            if (Directory.Exists(folder))
                Directory.Move(folder, staging);
            return Task.CompletedTask;
        },
        cancellation);

    private static string Used(string folder)
    {
        Disk.TryTouch(folder);
        return folder;
    }

    private void Prune(string newest, Func<string, bool> isSuperseded)
    {
        var others = new DirectoryInfo(newest).Parent!.GetDirectories()
            .Where(other => other.FullName != newest)
            .OrderByDescending(other => other.LastWriteTimeUtc);
        foreach (var (rank, other) in others.Index())
        {
            if (isSuperseded(other.Name) || (rank + 1 >= KeptSiblings && DateTime.UtcNow - other.LastWriteTimeUtc > InUse))
            {
                Disk.TryDelete(other.FullName);
                Disk.TryDelete(StagingOf(other.FullName) + ".lock");
            }
        }
    }

    // The name is fixed, so that the next attempt clears away what a killed one left.
    private string StagingOf(string folder) => home.Folder("staging", ContentHash.Of(Path.GetRelativePath(home.Root, folder)));

    private async Task<string> InstallAsync(string folder, Func<string, Task> fill, CancellationToken cancellation)
    {
        await WithStagingAsync(folder, FillAndMoveAsync, cancellation);
        HomeBound.Enforce(home);
        return folder;

        async Task FillAndMoveAsync(string staging)
        {
            // Another process may have done the work while this one waited for the lock.
            if (Manifest.IsIntact(folder))
                return;

            Directory.CreateDirectory(staging);
            await fill(staging);
            Manifest.Write(staging);
            Disk.Delete(folder);
            Directory.CreateDirectory(Path.GetDirectoryName(folder)!);
            Directory.Move(staging, folder);
        }
    }

    private async Task WithStagingAsync(string folder, Func<string, Task> work, CancellationToken cancellation)
    {
        var staging = StagingOf(folder);
        try
        {
            using var held = await Disk.LockAsync(staging + ".lock", cancellation);
            try
            {
                Disk.Delete(staging);
                await work(staging);
            }
            finally
            {
                Disk.TryDelete(staging);
            }
        }
        catch (Exception exception) when (Disk.IsFailure(exception))
        {
            throw home.CannotWrite(exception);
        }
    }
}
