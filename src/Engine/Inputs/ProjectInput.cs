using DisasmDiff.Engine.Compiling;
using DisasmDiff.Engine.Storage;
using NuGet.Frameworks;

namespace DisasmDiff.Engine.Inputs;

/// <summary>A project, built in Release for the target framework that best fits each target.</summary>
internal sealed class ProjectInput(string name, string path, InputContext context) : IInput
{
    private readonly ProjectBuilder builder = new(Path.GetFullPath(path), name, context);
    private readonly BuildCache cache = new(context.Stores.Home);
    private readonly SharedWork<ProjectState> steps = new();
    private ImmutableHashSet<string> compiled = [];

    public string Name => name;

    public IEnumerable<string> CompiledFiles => compiled;

    /// <summary>Once the project is read or built, these include the sources that it links from other folders.</summary>
    public ImmutableArray<string> WatchedFiles
    {
        get
        {
            var folder = Path.GetDirectoryName(Path.GetFullPath(path))!;
            var sources = Directory.EnumerateFiles(folder, "*.cs", SearchOption.AllDirectories).Union(compiled);
            return [Path.GetFullPath(path), .. sources.Where(file => !IsBuildOutput(Path.GetRelativePath(folder, file)))];
        }
    }

    public async Task<ImmutableArray<Directive>> ReadDirectivesAsync(CancellationToken cancellation)
    {
        var project = await EvaluateAsync(cancellation);
        var variants = project.Property("TargetFramework") != ""
            ? [project]
            : await Task.WhenAll(FrameworksOf(project).Select(framework => builder.EvaluateAsync(framework, cancellation)));
        var directives = new List<Directive>();
        foreach (var variant in variants)
        {
            ImmutableInterlocked.Update(ref compiled, known => known.Union(variant.Files("Compile")));
            directives.AddRange(await cache.ScanEveryVersionAsync(SourcesOf(variant), variant.List("DefineConstants")));
        }

        return [.. directives.DistinctBy(directive => directive.Position)];
    }

    public Task<bool> NeedsCompilerAsync(Target target, CancellationToken cancellation) => Task.FromResult(true);

    public async Task<BuiltInput> BuildAsync(Target target, CancellationToken cancellation)
    {
        var project = await EvaluateAsync(cancellation);
        var framework = FrameworkFor(project, target.Runtime.Major);
        var built = await steps.GetAsync(framework, () => BuildAsync(project, framework, cancellation), cancellation);
        var linked = await built.LinkAsync(context, target, cancellation);
        return linked with { Directives = await cache.ScanAsync(SourcesOf(built), built.List("DefineConstants")) };
    }

    private static bool IsBuildOutput(string file) => file.Split(Path.DirectorySeparatorChar).Any(part => part is "bin" or "obj");

    private static string[] FrameworksOf(ProjectState project) =>
        project.List("TargetFramework") is [_] single ? single : project.List("TargetFrameworks");

    private static IEnumerable<SourceFile> SourcesOf(ProjectState project) => project.Files("Compile")
        .Where(file => InputFactory.IsSource(file) && File.Exists(file))
        .Distinct()
        .Select(file => new SourceFile(Path.GetRelativePath(".", file), file, TextFile.Read(file, TextFile.MaxProjectBytes)));

    private Task<ProjectState> EvaluateAsync(CancellationToken cancellation) =>
        steps.GetAsync("", () => builder.EvaluateAsync(null, cancellation), cancellation);

    private async Task<ProjectState> BuildAsync(ProjectState project, string framework, CancellationToken cancellation)
    {
        using var job = new ProgressJob(context.Stores.Progress, $"Building {name} for {framework}");
        var built = await builder.BuildAsync(project, framework, cancellation);
        ImmutableInterlocked.Update(ref compiled, known => known.Union(built.Files("Compile")));
        return built;
    }

    private string FrameworkFor(ProjectState project, int major)
    {
        var offered = FrameworksOf(project);
        if (offered is [])
        {
            throw new DisasmDiffException(
                $"{name} has no TargetFramework. Only SDK-style projects can be built; for another, name its .dll.");
        }

        if (NuGetFrameworkUtility.GetNearest(offered, NuGetFramework.Parse($"net{major}.0"), NuGetFramework.Parse) is { } nearest)
            return nearest;

        string? platform = offered.Select(NuGetFramework.Parse)
            .FirstOrDefault(each => each.HasPlatform && each.Version.Major <= major)?.Platform;
        throw new UnloadableException(platform is null
            ? $"{name} is built for {string.Join(", ", offered)}, so .NET {major} cannot load it. "
                + $"Choose a later runtime, or add net{major}.0 to its TargetFrameworks."
            : $"{name} is built only for {platform}, as {string.Join(", ", offered)}. "
                + $"Add net{major}.0 to its TargetFrameworks, or build it yourself and name the .dll.");
    }
}
