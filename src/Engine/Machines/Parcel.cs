using System.Formats.Tar;
using System.IO.Compression;
using DisasmDiff.Engine.Storage;

namespace DisasmDiff.Engine.Machines;

/// <summary>A folder or a file that is sent to another machine, and is known there by its content.</summary>
internal sealed class Parcel
{
    private readonly string root;
    private readonly string[] files;

    public Parcel(string path)
    {
        bool isFile = File.Exists(path);
        (Local, root) = (path, isFile ? Path.GetDirectoryName(path)! : path);

        // A sysroot may come with a compiler's headers and archives.
        files = isFile ? [Path.GetFileName(path)] :
        [
            .. Directory.EnumerateFiles(path, "*", SearchOption.AllDirectories)
                .Where(file => File.Exists(Disk.FollowLink(file)))
                .Select(file => Path.GetRelativePath(path, file).Replace('\\', '/'))
                .Where(file => !file.StartsWith("include/", StringComparison.Ordinal) && Path.GetExtension(file) != ".a"
                    && file[0] != '.')
                .Order(StringComparer.Ordinal),
        ];
        Name = ContentHash.Of(
            files.SelectMany(file => new[] { file, LinkOf(file) ?? ContentHash.OfFile(Path.Combine(root, file)) }));
        Inside = isFile ? $"{Name}/{files[0]}" : Name;
    }

    public string Local { get; }

    public string Name { get; }

    /// <summary>What stands for <see cref="Local"/>, from the far side's store.</summary>
    public string Inside { get; }

    public int Count => files.Length;

    /// <summary>Held while it is sent, so that probes that start together send it once.</summary>
    public Lock Sending { get; } = new();

    public MemoryStream Pack()
    {
        const UnixFileMode Usable = UnixFileMode.UserRead | UnixFileMode.UserWrite | UnixFileMode.UserExecute;
        var packed = new MemoryStream();
        using var packer = new GZipStream(packed, CompressionLevel.Fastest, leaveOpen: true);
        using var archive = new TarWriter(packer, TarEntryFormat.Gnu);
        foreach (string file in files)
        {
            using FileStream? content = LinkOf(file) is null ? File.OpenRead(Path.Combine(root, file)) : null;

            // The far side's clock may be behind.
            var entry = content is null
                ? new GnuTarEntry(TarEntryType.SymbolicLink, file) { LinkName = LinkOf(file)! }
                : new GnuTarEntry(TarEntryType.RegularFile, file) { DataStream = content };
            (entry.Mode, entry.ModificationTime) = (Usable, DateTimeOffset.UnixEpoch.AddYears(30));
            archive.WriteEntry(entry);
        }

        return packed;
    }

    // A link to a neighbour stays one. Any other is sent as the file that it leads to.
    private string? LinkOf(string file) =>
        files.Length > 1 && new FileInfo(Path.Combine(root, file)).LinkTarget is { } target && !target.Contains('/')
            ? target
            : null;
}
