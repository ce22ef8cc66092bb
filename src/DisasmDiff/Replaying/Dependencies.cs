namespace DisasmDiff.Replaying;

/// <summary>What a command's output rests on, besides its command line.</summary>
internal sealed class Dependencies
{
    private readonly Dictionary<string, FileState> files = [];
    private bool listingsRepeat;

    /// <summary>Null unless these files decide the output, and none has changed since it was first read.</summary>
    public IReadOnlyList<FileState>? Files =>
        listingsRepeat && files.Values.All(file => file.StillHolds) ? [.. files.Values] : null;

    /// <summary>Call it before the files are read or looked for, so that no save falls between.</summary>
    public void AddFiles(IEnumerable<string> paths)
    {
        foreach (var path in paths.Where(path => !files.ContainsKey(path)))
            files[path] = FileState.Of(path);
    }

    /// <summary>Says that all the rest came from listings, and whether those repeat. No other command's output is kept.</summary>
    public void AddListings(bool areRepeatable) => listingsRepeat = areRepeatable;
}
