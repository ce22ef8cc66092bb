using System.Collections.Concurrent;
using System.Reflection.Metadata;
using System.Reflection.PortableExecutable;
using DisasmDiff.Engine.Runtimes;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

namespace DisasmDiff.Engine.Compiling;

/// <summary>Keeps each pack's references alive, and the symbols that Roslyn has read from them.</summary>
internal static class MetadataReferences
{
    private static readonly ConcurrentDictionary<string, Lazy<ImmutableArray<MetadataReference>>> Packs = new();
    private static readonly ConcurrentDictionary<(string, string, CSharpCompilationOptions), CSharpCompilation> Empties = new();

    /// <summary>
    /// A compilation without source. Roslyn holds symbols only weakly, unless such a one lives that has bound its references.
    /// </summary>
    public static CSharpCompilation EmptyCompilation(
        string name, ReferencePack pack, ImmutableArray<string> libraries, CSharpCompilationOptions options)
    {
        CSharpCompilation ofPack = Empties.GetOrAdd(
            (name, pack.Identity, options), _ => CSharpCompilation.Create(name, [], For(pack, []), options));

        // Asking binds the references, whose symbols a compilation with libraries then shares.
        _ = ofPack.Assembly;
        return libraries.IsEmpty ? ofPack : ofPack.WithReferences(For(pack, libraries));
    }

    /// <summary>A library takes the place of the pack's assembly of the same name.</summary>
    public static IEnumerable<MetadataReference> For(ReferencePack pack, ImmutableArray<string> libraries)
    {
        var replaced = libraries.Select(Path.GetFileName).ToHashSet(StringComparer.OrdinalIgnoreCase);
        return Packs.GetOrAdd(pack.Identity, _ => new(() => Load(pack.Folder))).Value
            .Where(reference => !replaced.Contains(Path.GetFileName(reference.Display)))
            .Concat(libraries.Select(path => MetadataReference.CreateFromFile(path)));
    }

    private static ImmutableArray<MetadataReference> Load(string folder)
    {
        var files = Directory.GetFiles(folder, "*.dll").Order(StringComparer.Ordinal).ToList();
        var isRuntime = files.Contains(Path.Combine(folder, "System.Private.CoreLib.dll"));
        files.RemoveAll(file => isRuntime && !IsFrameworkAssembly(file));
        return [.. files.Select(file => MetadataReference.CreateFromFile(file))];
    }

    // A Core_Root also holds test tools and native libraries.
    private static bool IsFrameworkAssembly(string path)
    {
        if (Path.GetFileName(path).Split('.')
            is not (["System" or "netstandard" or "mscorlib", ..] or ["Microsoft", "Win32" or "CSharp", ..]))
        {
            return false;
        }

        using var image = new PEReader(File.OpenRead(path));
        return image.HasMetadata && image.GetMetadataReader().IsAssembly;
    }
}
