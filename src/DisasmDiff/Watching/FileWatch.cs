using System.Diagnostics;
using DisasmDiff.Engine.Storage;

namespace DisasmDiff.Watching;

/// <summary>
/// Tells when files were saved with other content. It polls by path: that outlives a save by renaming,
/// and works on the network and container mounts where change notifications never come.
/// </summary>
internal sealed class FileWatch
{
    // Polling takes at most this share of a core, however many files there are.
    private const int RestPerWork = 50;

    private static readonly TimeSpan ShortestRest = TimeSpan.FromMilliseconds(8);
    private static readonly TimeSpan SettlingTime = TimeSpan.FromMilliseconds(4);
    private static readonly TimeSpan LongestAbsence = TimeSpan.FromSeconds(1);

    private readonly Lock stateLock = new();
    private Dictionary<string, (Stamp Stamp, string? Hash)> known = [];

    /// <summary>
    /// Watches these files and no others. One that was watched already keeps any change that is not yet reported.
    /// </summary>
    public void Follow(IEnumerable<string> paths)
    {
        lock (stateLock)
        {
            known = paths.Distinct()
                .ToDictionary(path => path, path => known.TryGetValue(path, out var seen) ? seen : Look(path));
        }
    }

    public async Task WaitForSaveAsync(CancellationToken cancellation)
    {
        while (true)
        {
            var start = Stopwatch.GetTimestamp();
            var touched = Touched();
            var rest = Stopwatch.GetElapsedTime(start) * RestPerWork;
            if (touched.Length == 0)
            {
                await Task.Delay(rest > ShortestRest ? rest : ShortestRest, cancellation);
                continue;
            }

            await SettleAsync(touched, cancellation);
            if (TakeChanges(Touched()))
                return;
        }
    }

    private string[] Touched()
    {
        lock (stateLock)
            return [.. known.Where(file => Stamp.Of(file.Key) != file.Value.Stamp).Select(file => file.Key)];
    }

    private bool TakeChanges(string[] touched)
    {
        lock (stateLock)
        {
            var changed = false;
            foreach (var path in touched.Where(known.ContainsKey))
            {
                var now = Look(path);
                changed |= now.Hash != known[path].Hash;
                known[path] = now;
            }

            return changed;
        }
    }

    // In the middle of a save a file can be gone, empty or half written.
    private static async Task SettleAsync(string[] paths, CancellationToken cancellation)
    {
        var start = Stopwatch.GetTimestamp();
        Stamp[] before, now = [.. paths.Select(Stamp.Of)];
        do
        {
            await Task.Delay(SettlingTime, cancellation);
            (before, now) = (now, [.. paths.Select(Stamp.Of)]);
        }
        while ((!now.SequenceEqual(before) || now.Any(stamp => stamp.Length == 0))
            && Stopwatch.GetElapsedTime(start) < LongestAbsence);
    }

    private static (Stamp Stamp, string? Hash) Look(string path)
    {
        var stamp = Stamp.Of(path);
        try
        {
            // A pipe has no length, and reading it would take what is the input's.
            return (stamp, stamp.Length == 0 ? null : ContentHash.OfFile(path));
        }
        catch (Exception exception) when (Disk.IsFailure(exception))
        {
            return (stamp, null);
        }
    }

    private readonly record struct Stamp(DateTime Written, long Length)
    {
        public static Stamp Of(string path)
        {
            try
            {
                var file = new FileInfo(path);
                file = file.LinkTarget is null ? file : (FileInfo)file.ResolveLinkTarget(returnFinalTarget: true)!;
                return file.Exists ? new(file.LastWriteTimeUtc, file.Length) : default;
            }
            catch (Exception exception) when (Disk.IsFailure(exception))
            {
                return default;
            }
        }
    }
}
