namespace DisasmDiff.Engine.Storage;

/// <summary>Installs folders into the home: whole or not at all, once among all processes, and again after damage.</summary>
internal sealed class FolderInstaller(ToolHome home)
{
    private readonly SharedWork<string> installs = new();

    /// <summary>
    /// Returns <paramref name="folder"/> once it is intact. If it isn't, <paramref name="fill"/> gets an empty one.
    /// </summary>
    public Task<string> EnsureAsync(string folder, Func<string, Task> fill, CancellationToken cancellation) => installs.GetAsync(
        folder,
        () => Manifest.IsIntact(folder) ? Task.FromResult(folder) : InstallAsync(folder, fill, cancellation),
        cancellation);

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

    private async Task<string> InstallAsync(string folder, Func<string, Task> fill, CancellationToken cancellation)
    {
        await WithStagingAsync(folder, FillAndMoveAsync, cancellation);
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
        // The name is fixed, so that the next attempt clears away what a killed one left.
        var staging = home.Folder("staging", ContentHash.Of(Path.GetRelativePath(home.Root, folder)));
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
