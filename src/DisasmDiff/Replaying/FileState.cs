using DisasmDiff.Engine.Storage;

namespace DisasmDiff.Replaying;

/// <summary>What a path held when it was looked at.</summary>
/// <param name="Path">As the command gave it.</param>
/// <param name="Content">A hash, or a word for what else was there.</param>
internal sealed record FileState(string Path, string Content)
{
    private const string Unknown = "unknown";

    public bool StillHolds => Content != Unknown && Of(Path).Content == Content;

    public static FileState Of(string path)
    {
        try
        {
            // A pipe has no length, and reading it here would leave nothing for the command.
            var isPlainFile = File.Exists(path) && new FileInfo(path) is var file
                && (file.ResolveLinkTarget(returnFinalTarget: true) ?? file)
                    is FileInfo { Exists: true, Length: > 0 and <= TextFile.DefaultMaxBytes };
            return new(path, isPlainFile ? ContentHash.OfFile(path) : System.IO.Path.Exists(path) ? Unknown : "absent");
        }
        catch (Exception exception) when (Disk.IsFailure(exception))
        {
            return new(path, Unknown);
        }
    }
}
