using DisasmDiff.Engine.Sources;

namespace DisasmDiff.Replaying;

/// <summary>What a command's output rests on, besides its command line.</summary>
internal sealed class Dependencies
{
    private readonly Dictionary<string, FileState> files = [];
    private Lister? lister;
    private bool hasUnknown;

    /// <summary>Null unless these files decide the output, and none has changed since it was first read.</summary>
    public IReadOnlyList<FileState>? Files =>
        lister is { IsRepeatable: true } && !hasUnknown && files.Values.All(file => file.StillHolds) ? [.. files.Values] : null;

    /// <summary>Call it before the files are read or looked for, so that no save falls between.</summary>
    public void AddFiles(IEnumerable<string> paths)
    {
        foreach (var path in paths.Where(path => !files.ContainsKey(path)))
            files[path] = FileState.Of(path);
    }

    public void AddUnknown() => hasUnknown = true;

    /// <summary>Says that all the rest came from these listings. No other command's output is kept.</summary>
    public void AddListings(Lister source) => lister = source;
}
