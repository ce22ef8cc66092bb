using System.Text;
using DisasmDiff.Engine.Storage;

namespace DisasmDiff.Engine.Checking.Goldens;

/// <summary>A golden on disk.</summary>
internal static class GoldenFile
{
    private const int MaxBytes = 64 * 1024 * 1024;

    /// <summary>A file that is missing or damaged reads as empty; the damage is described.</summary>
    public static (Golden Golden, string? Damage) Read(string path)
    {
        if (!Path.Exists(Disk.FollowLink(path)))
            return (Golden.Empty, null);
        try
        {
            return (GoldenReader.Parse(TextFile.Read(path, MaxBytes), path), null);
        }
        catch (DisasmDiffException damage) when (damage is DamagedGoldenException or NotTextException)
        {
            return (Golden.Empty, damage.Message);
        }
    }

    /// <summary>Records the new side of some of a file's mismatches, and keeps the rest. A file left empty is removed.</summary>
    public static void Accept(string path, IEnumerable<GoldenMismatch> mismatches, Provenance now)
    {
        var before = Read(path).Golden;
        var (old, listings) = before;
        var format = before.Format;
        foreach (var mismatch in mismatches)
        {
            format = mismatch.RenewsFormat ? Golden.NewestFormat : format;
            listings = mismatch.Actual is { } actual
                ? listings.SetItems(mismatch.Keys.Select(key => KeyValuePair.Create(key, actual)))
                : listings.RemoveRange(mismatch.Keys);
        }

        var golden = new Golden(now with { Runtimes = old.Runtimes.SetItems(now.Runtimes) }, listings) { Format = format };
        try
        {
            if (listings.IsEmpty)
                File.Delete(path);
            else
                Disk.WriteAtomically(path, Encoding.UTF8.GetBytes(GoldenWriter.Write(golden)));
        }
        catch (Exception exception) when (Disk.IsFailure(exception))
        {
            throw new DisasmDiffException(
                $"Cannot write the golden '{path}', which is as it was: {exception.Message}", exception);
        }
    }
}
