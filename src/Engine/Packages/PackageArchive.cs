using System.IO.Compression;
using System.IO.Hashing;

namespace DisasmDiff.Engine.Packages;

/// <summary>Unpacks a .nupkg file, which is not trusted to be whole or well-meant.</summary>
internal static class PackageArchive
{
    /// <summary>Writes each entry to the relative paths that <paramref name="place"/> gives for its name.</summary>
    /// <exception cref="InvalidDataException">The package is damaged, or an entry points outside it.</exception>
    public static void Extract(Stream package, string folder, Func<string, IEnumerable<string>> place)
    {
        using var archive = new ZipArchive(package, ZipArchiveMode.Read, leaveOpen: true);
        var entries = archive.Entries.Select(entry => (Entry: entry, Name: NameOf(entry))).ToList();
        foreach (var (entry, name) in entries.Where(pair => !pair.Name.EndsWith('/')))
        {
            foreach (var destination in place(name))
                Write(entry, Path.Combine(folder, destination));
        }
    }

    private static string NameOf(ZipArchiveEntry entry)
    {
        // NuGet escapes names as in a URI.
        var name = Uri.UnescapeDataString(entry.FullName).Replace('\\', '/');
        if (name.StartsWith('/') || name.Contains(':') || name.Any(char.IsControl) || name.Split('/').Contains(".."))
        {
            throw new InvalidDataException(
                $"its entry '{Uri.EscapeDataString(name).Replace("%2F", "/")}' points outside the package");
        }

        return name;
    }

    private static void Write(ZipArchiveEntry entry, string path)
    {
        Directory.CreateDirectory(Path.GetDirectoryName(path)!);
        using var source = entry.Open();
        using var destination = File.Create(path);

        // ZipArchive does not check the checksums itself.
        var checksum = new Crc32();
        var buffer = new byte[64 * 1024];
        for (int count; (count = source.Read(buffer)) > 0;)
        {
            checksum.Append(buffer.AsSpan(0, count));
            destination.Write(buffer, 0, count);
        }

        if (checksum.GetCurrentHashAsUInt32() != entry.Crc32)
            throw new InvalidDataException($"its entry '{entry.FullName}' fails its checksum");
    }
}
