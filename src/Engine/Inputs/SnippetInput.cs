using DisasmDiff.Engine.Compiling;
using DisasmDiff.Engine.Packages;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Engine.Storage;

namespace DisasmDiff.Engine.Inputs;

/// <summary>C# that the tool compiles itself. The text is read once, so an edit needs a new input.</summary>
internal sealed class SnippetInput : IInput
{
    private readonly ImmutableArray<SourceFile> files;
    private readonly InputContext context;
    private readonly BuildCache cache;
    private readonly SharedWork<PackageAssets> references = new();
    private readonly SharedWork<BuiltInput> builds = new();

    public SnippetInput(string name, ImmutableArray<SourceFile> files, InputContext context)
    {
        Name = name;
        this.files = files;
        this.context = files.Any(file => file.Text.Contains("#:", StringComparison.Ordinal))
            ? context with { Packages = [.. context.Packages, .. files.SelectMany(FileDirectives.PackagesOf)] }
            : context;
        if (PastedBenchmarks.AreIn(files))
            this.context = WithBenchmarkDotNet(this.context);
        cache = new(context.Stores.Home);
    }

    public string Name { get; }

    public ImmutableArray<string> WatchedFiles { get; init; } = [];

    public bool IsSelfContained => !context.HasReferences;

    public static IInput FromText(string text, Stores stores) => new InputFactory(stores).FromCode(text);

    public Task<ImmutableArray<Directive>> ReadDirectivesAsync(CancellationToken cancellation) =>
        cache.ScanEveryVersionAsync(files);

    public async Task<bool> NeedsCompilerAsync(Target target, CancellationToken cancellation) =>
        !cache.HasBuildOf(await RequestForAsync(target, cancellation));

    public async Task<BuiltInput> BuildAsync(Target target, CancellationToken cancellation)
    {
        var request = await RequestForAsync(target, cancellation);
        var built = await builds.GetAsync(request.Pack.Identity, () => CompileAsync(request, target, cancellation), cancellation);
        if (request.Libraries.IsEmpty)
            return built;

        var linked = await new AssemblyLinker(context, target).LinkAsync(InputKind.Snippet, built.Assemblies, [], cancellation);
        return built with { Dependencies = linked.Dependencies };
    }

    private static InputContext WithBenchmarkDotNet(InputContext context)
    {
        const string Package = $"{PastedBenchmarks.PackageId}@{PastedBenchmarks.PackageVersion}";
        var names = context.Packages.Select(package => package.Id).Concat(context.Libraries.Select(Path.GetFileName));
        if (names.Any(name => name!.StartsWith(PastedBenchmarks.PackageId, StringComparison.OrdinalIgnoreCase)))
            return context;

        context.Warn?.Invoke($"Compiling with the package {Package}. A '#:package' line chooses another version.");
        return context with { Packages = context.Packages.Add(PackageRequest.Parse(Package)) };
    }

    private async Task<CompileRequest> RequestForAsync(Target target, CancellationToken cancellation)
    {
        var pack = await context.Stores.ReferencePacks.GetAsync(target.Runtime, cancellation);

        // Resolving packages may ask their feeds.
        var assets = await references.GetAsync(
            $"{pack.Identity} {target.Arch}", () => context.ReferencesAsync(target, cancellation), cancellation);
        return new(files, target.Runtime.Major, pack, assets.Compile);
    }

    private async Task<BuiltInput> CompileAsync(CompileRequest request, Target target, CancellationToken cancellation)
    {
        var (assembly, errors) = await cache.CompileAsync(request, cancellation);
        if (assembly is null)
            throw CompileException.For(Name, request.Major, errors, await AdviceAsync(target, cancellation));

        return new(InputKind.Snippet, [assembly])
        {
            Sources = files.ToImmutableDictionary(file => file.Document, file => file.Text),
            Directives = await cache.ScanAsync(files, PreprocessorSymbols.For(request.Major)),
            Switches = AppSettings.Of(null, files.SelectMany(FileDirectives.InvariantSettingsOf).LastOrDefault()),
            Compiler = cache.Compiler,
        };
    }

    /// <summary>
    /// Tells an API that came later from a mistake. The newest version goes first, since a mistake fails there too.
    /// </summary>
    private async Task<string?> AdviceAsync(Target target, CancellationToken cancellation)
    {
        int? first = null;
        foreach (var runtime in RuntimeVersion.Pinned.Where(pinned => pinned.Major > target.Runtime.Major).Reverse())
        {
            try
            {
                var request = await RequestForAsync(target with { Runtime = runtime }, cancellation);
                if ((await cache.CompileAsync(request, cancellation)).Assembly is null)
                    break;
                first = runtime.Major;
            }
            catch (DisasmDiffException)
            {
                // That version's references can't be had now, which must not hide the compile errors.
            }
        }

        return first is null ? null
            : $".NET {target.Runtime.Major} lacks an API that this code uses; it compiles for .NET {first}. " +
              $"Choose .NET {first} or later, or put that code under '#if NET{first}_0_OR_GREATER'.";
    }
}
