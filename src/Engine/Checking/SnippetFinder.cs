using DisasmDiff.Engine.Inputs;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Checking;

/// <summary>
/// Finds snippets and their goldens. Without <paramref name="expectedFolder"/>, where a golden lies depends only on
/// where its snippet does, so checking a file and checking its folder use the same one.
/// </summary>
internal sealed class SnippetFinder(string? expectedFolder)
{
    public const string Corpus = "corpus";
    private const string Expected = "expected";

    /// <summary>Sorted the same way on every system, since shards depend on the order.</summary>
    public ImmutableArray<Snippet> Find(IEnumerable<string> paths)
    {
        ImmutableArray<Snippet> snippets =
            [.. paths.SelectMany(SnippetsAt).DistinctBy(snippet => snippet.Path).OrderBy(snippet => snippet.Path, StringComparer.Ordinal)];
        if (snippets.GroupBy(snippet => snippet.GoldenStem).FirstOrDefault(sharing => sharing.Count() > 1)?.ToArray() is [var one, var other, ..])
            throw new DisasmDiffException($"'{one.Path}' and '{other.Path}' would share their goldens. Check a folder that holds both.");
        return snippets;
    }

    /// <summary>Goldens that belong to none of the snippets. Only a folder that was checked whole can tell.</summary>
    public ImmutableArray<string> Orphans(IEnumerable<string> paths, IEnumerable<Snippet> snippets)
    {
        var archs = Enum.GetValues<Arch>();
        return
        [
            .. paths.Where(Directory.Exists).Select(FullPath).SelectMany(GoldensOfFolder)
                .Where(file => archs.Any(arch => file.EndsWith(Snippet.GoldenSuffix(arch), StringComparison.Ordinal)))
                .Select(Shown)
                .Except(snippets.SelectMany(snippet => archs.Select(snippet.GoldenPath)))
                .Order(StringComparer.Ordinal),
        ];
    }

    /// <summary>A path from the current folder when it lies below it, with forward slashes as reports want them.</summary>
    public static string Shown(string path)
    {
        var relative = Path.GetRelativePath(".", path).Replace(Path.DirectorySeparatorChar, '/');
        return relative.StartsWith("../", StringComparison.Ordinal) ? Path.GetFullPath(path) : relative;
    }

    private IEnumerable<Snippet> SnippetsAt(string path)
    {
        if (Directory.Exists(path))
            return FilesUnder(FullPath(path)).Where(InputFactory.IsSource).Select(file => SnippetFor(file, FullPath(path)));
        if (!File.Exists(path))
            throw new DisasmDiffException($"There is no file or folder '{path}'. Name C# files, folders of them, or a .csproj.");
        return InputFactory.IsSource(path)
            ? [SnippetFor(FullPath(path), Path.GetDirectoryName(FullPath(path))!)]
            : throw new DisasmDiffException($"Cannot check '{path}'. Name C# files, folders of them, or a .csproj.");
    }

    private Snippet SnippetFor(string file, string namedFolder)
    {
        var folder = Path.GetDirectoryName(file)!;
        var (root, goldens) = CorpusAbove(folder) is { } corpus
            ? (corpus, expectedFolder ?? Beside(corpus))
            : expectedFolder is null ? (folder, Path.Combine(folder, Expected)) : (namedFolder, expectedFolder);
        return new(Shown(file), Shown(Path.Combine(goldens, Path.ChangeExtension(Path.GetRelativePath(root, file), null))));
    }

    private IEnumerable<string> GoldensOfFolder(string folder) => CorpusAbove(folder) switch
    {
        { } corpus when corpus != folder => [],
        _ when expectedFolder is not null => FilesUnder(expectedFolder),
        { } corpus => FilesUnder(Beside(corpus)),
        null => FilesUnder(folder).Where(file => Path.GetRelativePath(folder, file).Split(Path.DirectorySeparatorChar).Contains(Expected)),
    };

    // A folder of that name above the repository has nothing to do with it.
    private static string? CorpusAbove(string? folder) =>
        folder is null ? null
        : Path.GetFileName(folder) == Corpus ? folder
        : Path.Exists(Path.Combine(folder, ".git")) ? null
        : CorpusAbove(Path.GetDirectoryName(folder));

    private static string Beside(string corpus) => Path.Combine(Path.GetDirectoryName(corpus)!, Expected);

    private static string FullPath(string path) => Path.TrimEndingDirectorySeparator(Path.GetFullPath(path));

    private static List<string> FilesUnder(string folder)
    {
        try
        {
            var entries = Directory.Exists(folder) ? new DirectoryInfo(folder).GetFileSystemInfos() : [];
            return [.. entries.Where(entry => !entry.Name.StartsWith('.')).SelectMany(entry => entry switch
            {
                FileInfo => [entry.FullName],

                // Build output holds generated C#, and a link may lead in a circle.
                { Name: "bin" or "obj" } or { LinkTarget: not null } => [],
                _ => FilesUnder(entry.FullName),
            })];
        }
        catch (Exception exception) when (Disk.IsFailure(exception))
        {
            throw new DisasmDiffException($"Cannot read the folder '{folder}': {exception.Message}", exception);
        }
    }
}
