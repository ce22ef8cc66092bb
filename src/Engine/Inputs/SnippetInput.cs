using DisasmDiff.Engine.Compiling;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Engine.Targets;

namespace DisasmDiff.Engine.Inputs;

/// <summary>C# that the tool compiles itself. The text is read once, so an edit needs a new input.</summary>
internal sealed class SnippetInput(string name, ImmutableArray<SourceFile> files, RuntimeStore store) : IInput
{
    private readonly BuildCache cache = new(store.Home);
    private readonly SharedWork<BuiltInput> builds = new();

    public string Name => name;

    public ImmutableArray<string> WatchedFiles { get; init; } = [];

    /// <summary>Code from the command line or standard input. Messages call it <paramref name="name"/>.</summary>
    public static SnippetInput FromText(string text, RuntimeStore store, string name = "snippet") =>
        new(name, [new(name, name, text.Replace("\r\n", "\n"))], store);

    public static SnippetInput FromFiles(IReadOnlyList<string> paths, RuntimeStore store)
    {
        var files = new List<SourceFile>();
        foreach (var path in paths.DistinctBy(Path.GetFullPath))
        {
            // Without its folder, so that the build is the same wherever the file lies.
            var document = Path.GetFileName(path);
            files.Add(new(path, files.Any(file => file.Document == document) ? $"{files.Count}/{document}" : document, TextFile.Read(path)));
        }

        return new(string.Join(", ", paths), [.. files], store) { WatchedFiles = [.. paths.Select(Path.GetFullPath)] };
    }

    public async Task<ImmutableArray<Directive>> ReadDirectivesAsync(CancellationToken cancellation)
    {
        var directives = new List<Directive>();
        foreach (var file in files)
            directives.AddRange(await cache.ScanEveryVersionAsync(file, PreprocessorSymbols.For));
        return [.. directives];
    }

    public async Task<BuiltInput> BuildAsync(Target target, CancellationToken cancellation)
    {
        var request = await RequestForAsync(target.Runtime, cancellation);
        return await builds.GetAsync(request.Pack.Identity, () => BuildAsync(request, cancellation), cancellation);
    }

    private async Task<CompileRequest> RequestForAsync(RuntimeVersion runtime, CancellationToken cancellation) =>
        new(files, runtime.Major, await store.GetReferencePackAsync(runtime, cancellation), []);

    private async Task<BuiltInput> BuildAsync(CompileRequest request, CancellationToken cancellation)
    {
        var (assembly, errors) = await cache.CompileAsync(request, cancellation);
        if (assembly is null)
            throw CompileException.For(name, request.Major, errors, await AdviceAsync(request.Major, cancellation));

        var directives = new List<Directive>();
        foreach (var file in files)
            directives.AddRange(await cache.ScanAsync(file, PreprocessorSymbols.For(request.Major)));
        return new(InputKind.Snippet, [assembly])
        {
            Sources = files.ToImmutableDictionary(file => file.Document, file => file.Text),
            Directives = [.. directives],
            Compiler = cache.Compiler,
        };
    }

    /// <summary>Tells an API that came later from a mistake. The newest version is tried first, since a mistake fails there too.</summary>
    private async Task<string?> AdviceAsync(int major, CancellationToken cancellation)
    {
        RuntimeVersion? first = null;
        foreach (var runtime in RuntimeVersion.Pinned.Where(pinned => pinned.Major > major).Reverse())
        {
            try
            {
                if ((await cache.CompileAsync(await RequestForAsync(runtime, cancellation), cancellation)).Assembly is null)
                    break;
                first = runtime;
            }
            catch (DisasmDiffException)
            {
                // That version's references can't be had now, which must not hide the compile errors.
            }
        }

        return first is null ? null
            : $".NET {major} lacks an API that this code uses; it compiles for .NET {first.Major}. " +
              $"Choose .NET {first.Major} or later, or put that code under '#if NET{first.Major}_0_OR_GREATER'.";
    }
}
