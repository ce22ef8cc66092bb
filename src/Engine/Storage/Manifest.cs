using System.Globalization;

namespace DisasmDiff.Engine.Storage;

/// <summary>The size and hash of each file in an installed folder, by which damage is noticed.</summary>
internal static class Manifest
{
    private const string FileName = ".manifest";
    private const string Link = "link";
    private const string LastLine = "end";

    public static bool IsIn(string folder) => File.Exists(Path.Combine(folder, FileName));

    public static void Write(string folder)
    {
        var lines = new List<string>();
        foreach (var file in new DirectoryInfo(folder).EnumerateFiles("*", SearchOption.AllDirectories))
        {
            var hash = file.LinkTarget is null ? ContentHash.OfFile(file.FullName) : Link;
            lines.Add(FormattableString.Invariant($"{file.Length} {hash} {Path.GetRelativePath(folder, file.FullName)}"));
        }

        File.WriteAllLines(Path.Combine(folder, FileName), [.. lines, LastLine]);
    }

    /// <summary>Cheap enough for every command: only files that were written after the manifest are read.</summary>
    public static bool IsIntact(string folder)
    {
        var manifest = new FileInfo(Path.Combine(folder, FileName));
        try
        {
            if (!manifest.Exists || File.ReadAllLines(manifest.FullName) is not [.. var lines, LastLine])
                return false;

            var rehashed = false;
            foreach (var line in lines)
            {
                if (line.Split(' ', 3) is not [var size, var hash, var name])
                    return false;

                var file = new FileInfo(Path.Combine(folder, name));
                if (!file.Exists || file.Length.ToString(CultureInfo.InvariantCulture) != size)
                    return false;
                if (hash == Link || file.LastWriteTimeUtc <= manifest.LastWriteTimeUtc)
                    continue;
                if (ContentHash.OfFile(file.FullName) != hash)
                    return false;
                rehashed = true;
            }

            // The files were only copied, as by a CI cache: don't read them again next time.
            if (rehashed)
                Disk.TryTouch(manifest.FullName);
            return true;
        }
        catch (Exception exception) when (Disk.IsFailure(exception) || exception is ArgumentException)
        {
            return false;
        }
    }
}
