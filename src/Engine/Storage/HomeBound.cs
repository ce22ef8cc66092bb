namespace DisasmDiff.Engine.Storage;

/// <summary>Keeps the whole home within its size, by removing the installed folders that were used longest ago.</summary>
internal static class HomeBound
{
    private const int DeepestInstall = 3;

    // Another command may be running from a folder that it asked for this long ago.
    private static readonly TimeSpan InUse = TimeSpan.FromHours(1);

    /// <summary>The caches trim themselves, to their share.</summary>
    public static void Enforce(ToolHome home)
    {
        try
        {
            long room = home.MostBytes - home.CacheShare;
            var sent = new DirectoryInfo(home.Folder("sent"));
            var folders =
                Installed(new DirectoryInfo(home.Root), DeepestInstall).Concat(sent.Exists ? sent.GetDirectories() : []);
            foreach (DirectoryInfo folder in folders.OrderByDescending(each => each.LastWriteTimeUtc).ToList())
            {
                long size = folder.EnumerateFiles("*", SearchOption.AllDirectories).Sum(file => file.Length);
                if (size > room && DateTime.UtcNow - folder.LastWriteTimeUtc > InUse)
                    Disk.TryDelete(folder.FullName);
                else
                    room -= size;
            }
        }
        catch (Exception error) when (Disk.IsFailure(error))
        {
            // Another command is changing the home, and the next install tries again.
        }
    }

    private static IEnumerable<DirectoryInfo> Installed(DirectoryInfo parent, int depth) => parent.GetDirectories()
        .Where(folder => depth > 0 && folder.LinkTarget is null && folder.Name is not ("cache" or "staging" or "sent"))
        .Where(folder => !folder.Name.StartsWith("server-", StringComparison.Ordinal))
        .SelectMany(folder => Manifest.IsIn(folder.FullName) ? [folder] : Installed(folder, depth - 1));
}
