using System.Reflection.Metadata;
using System.Reflection.Metadata.Ecma335;
using System.Reflection.PortableExecutable;
using System.Text.Json;
using Microsoft.Extensions.DependencyModel;

namespace DisasmDiff.Engine.Sources.Processes;

/// <summary>The files of a process's modules.</summary>
internal sealed class ApplicationModules
{
    private readonly Lazy<HashSet<string>> literals;

    /// <summary><paramref name="loaded"/> are the paths of those that have code.</summary>
    public ApplicationModules(IEnumerable<string> loaded, string frameworkFolder)
    {
        string[] present = [.. loaded.Distinct().Where(File.Exists).Order(StringComparer.Ordinal)];
        string[] folders = [.. present.Select(path => Path.GetDirectoryName(path)!).Append(frameworkFolder).Distinct()];
        HashSet<string> foreign =
            [.. folders.SelectMany(folder => Directory.GetFiles(folder, "*.deps.json")).SelectMany(ForeignIn)];
        Own = [.. present.Where(path => !foreign.Contains(Path.GetFileName(path)))];
        Others = [.. present.Concat(folders.SelectMany(folder => Directory.GetFiles(folder, "*.dll"))).Except(Own)];
        literals = new(() => [.. Own.Concat(Others).SelectMany(LiteralsOf), ""]);
    }

    /// <summary>Those that belong to no framework and no package.</summary>
    public ImmutableArray<string> Own { get; }

    /// <summary>The rest, and all that lie beside them.</summary>
    public ImmutableArray<string> Others { get; }

    public bool IsLiteral(string text) => literals.Value.Contains(text);

    // A framework has such a file too, in which it is a package.
    private static string[] ForeignIn(string manifest)
    {
        try
        {
            using var reader = new DependencyContextJsonReader();
            using FileStream file = File.OpenRead(manifest);
            return
            [
                .. reader.Read(file).RuntimeLibraries.Where(library => library.Type is "package" or "runtimepack")
                    .SelectMany(library => library.RuntimeAssemblyGroups.Concat(library.NativeLibraryGroups))
                    .SelectMany(group => group.AssetPaths, (_, asset) => Path.GetFileName(asset)),
            ];
        }
        catch (Exception error) when (error is JsonException or FormatException or InvalidOperationException)
        {
            return [];
        }
    }

    private static List<string> LiteralsOf(string path)
    {
        List<string> found = [];
        try
        {
            using var image = new PEReader(File.OpenRead(path));
            MetadataReader metadata = image.GetMetadataReader();
            for (UserStringHandle at = default; !(at = metadata.GetNextHandle(at)).IsNil;)
                found.Add(metadata.GetUserString(at));
        }
        catch (Exception error) when (error is BadImageFormatException or InvalidOperationException)
        {
            // A native library has none.
        }

        return found;
    }
}
