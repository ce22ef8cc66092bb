using System.IO.Hashing;

namespace DisasmDiff.Engine.Storage;

/// <summary>
/// A size-bounded store of files, safe across processes. A key is a <see cref="ContentHash"/> of all that the content
/// depends on, and may end in a file extension. Each file ends in a checksum, so a damaged entry reads as a missing one.
/// </summary>
/// <param name="folder">Where the entries live, or null for a cache that is switched off and never has one.</param>
/// <param name="maxBytes">Past this size, the entries that were used longest ago are deleted.</param>
internal sealed class ContentCache(string? folder, long maxBytes)
{
    private const int ChecksumSize = 16;
    private const int DiskBlock = 4096;

    // Entries are spread over folders by their key's first digit, so that a write has only one of them to measure.
    private const int Shards = 16;

    // Measuring one takes longer than a small write, so that is done about once for each such part of it that is written.
    private const int TrimsPerShardful = 64;

    // Another command may be about to open an entry that it has just found.
    private static readonly TimeSpan InUse = TimeSpan.FromMinutes(10);

    /// <summary>Only a hint: the entry may still turn out to be damaged.</summary>
    public bool Has(string key) => folder is not null && File.Exists(PathIn(folder, key));

    public byte[]? Read(string key)
    {
        if (!Has(key))
            return null;

        var path = PathIn(folder!, key);
        try
        {
            var entry = File.ReadAllBytes(path);
            if (entry.Length < ChecksumSize)
                return null;

            var content = entry.AsSpan(..^ChecksumSize);
            if (!entry.AsSpan(^ChecksumSize..).SequenceEqual(XxHash128.Hash(content)))
                return null;

            Disk.TryTouch(path);
            return content.ToArray();
        }
        catch (Exception exception) when (Disk.IsFailure(exception))
        {
            return null;
        }
    }

    /// <summary>The path of a sound entry, for a reader that ignores trailing bytes, as those of assemblies do.</summary>
    public string? FindFile(string key) => Read(key) is null ? null : PathIn(folder!, key);

    /// <summary>False when the cache is off, full or read-only, none of which stops a command.</summary>
    public bool Write(string key, ReadOnlySpan<byte> content)
    {
        if (folder is null)
            return false;

        try
        {
            var path = PathIn(folder, key);
            Disk.WriteAtomically(path, [.. content, .. XxHash128.Hash(content)]);
            if (Random.Shared.NextInt64(maxBytes / Shards / TrimsPerShardful) < Math.Max(content.Length, DiskBlock))
                Trim(new DirectoryInfo(Path.GetDirectoryName(path)!));
            return true;
        }
        catch (Exception exception) when (Disk.IsFailure(exception))
        {
            return false;
        }
    }

    /// <summary>Gives the content a path: in the cache if possible, and otherwise until this process ends.</summary>
    public string WriteFile(string key, ReadOnlySpan<byte> content)
    {
        if (Write(key, content))
            return PathIn(folder!, key);

        try
        {
            var path = PathIn(ToolHome.Scratch, key);
            if (!File.Exists(path))
                Disk.WriteAtomically(path, content.ToArray());
            return path;
        }
        catch (Exception exception) when (Disk.IsFailure(exception))
        {
            throw new DisasmDiffException(
                $"Cannot write to the temporary folder {Path.GetTempPath()}: {exception.Message.TrimEnd('.')}. " +
                "Make room there, or set TMPDIR to another folder.",
                exception);
        }
    }

    private static string PathIn(string root, string key) => Path.Combine(root, key[..1], key);

    private void Trim(DirectoryInfo shard)
    {
        var files = shard.GetFiles();
        Array.Sort(files, (a, b) => b.LastWriteTimeUtc.CompareTo(a.LastWriteTimeUtc));
        long size = 0;
        foreach (var file in files)
        {
            size += file.Exists ? Math.Max(file.Length, DiskBlock) : 0;
            if (size > maxBytes / Shards && DateTime.UtcNow - file.LastWriteTimeUtc > InUse)
                Disk.TryDelete(file.FullName);
        }
    }
}
