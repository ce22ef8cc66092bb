using System.Text.Json;
using DisasmDiff.Engine.Packages;
using DisasmDiff.Engine.Storage;

namespace DisasmDiff.Engine.Inputs;

/// <summary>An assembly file, with the dependencies that lie beside it or that its .deps.json names.</summary>
internal sealed class AssemblyInput(string path, InputContext context) : IInput
{
    private readonly SharedWork<BuiltInput> builds = new();

    public string Name => path;

    public ImmutableArray<string> WatchedFiles => [Path.GetFullPath(path), .. context.Libraries];

    public Task<BuiltInput> BuildAsync(Target target, CancellationToken cancellation) => builds.GetAsync(
        target.ToString(),
        async () => await new AssemblyLinker(context, target)
            .LinkAsync(InputKind.Library, [path], await PackagedAsync(cancellation), cancellation),
        cancellation);

    // A library's build copies no packages to its output folder.
    private async Task<List<string>> PackagedAsync(CancellationToken cancellation)
    {
        var folder = Path.GetDirectoryName(Path.GetFullPath(path))!;
        var found = new List<string>();
        foreach (var (package, assets) in ReadDependencyFile())
        {
            if (assets.All(asset => File.Exists(Path.Combine(folder, Path.GetFileName(asset)))))
                continue;

            try
            {
                var installed = await context.Store.InstallLibraryAsync(package, cancellation);
                found.AddRange(assets.Select(asset => Path.Combine(installed, asset)).Where(File.Exists));
            }
            catch (DisasmDiffException exception)
            {
                context.Warn?.Invoke(exception.Message);
            }
        }

        return found;
    }

    private List<(PackageName Package, string[] Assets)> ReadDependencyFile()
    {
        var file = Path.ChangeExtension(path, ".deps.json");
        if (!File.Exists(file))
            return [];

        try
        {
            using var document = JsonDocument.Parse(TextFile.Read(file));
            var root = document.RootElement;
            var runtimeTarget = root.GetProperty("runtimeTarget").GetProperty("name").GetString()!;
            return
            [
                .. from library in root.GetProperty("targets").GetProperty(runtimeTarget).EnumerateObject()
                   where root.GetProperty("libraries").GetProperty(library.Name).GetProperty("type").ValueEquals("package")
                   where library.Value.TryGetProperty("runtime", out _)
                   let parts = library.Name.Split('/')
                   let assets = library.Value.GetProperty("runtime").EnumerateObject().Select(asset => asset.Name)
                   select (PackageRequest.Parse($"{parts[0]}@{parts[^1]}").Lowest!, assets.ToArray()),
            ];
        }
        catch (Exception exception) when (exception is JsonException or KeyNotFoundException or InvalidOperationException)
        {
            throw new DisasmDiffException($"'{file}' is damaged: {exception.Message} Build again, or delete it.", exception);
        }
    }
}
