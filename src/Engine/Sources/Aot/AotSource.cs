using DisasmDiff.Engine.Code;
using DisasmDiff.Engine.Decoding;
using DisasmDiff.Engine.Inputs;
using DisasmDiff.Engine.Metadata;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Engine.Sources.Aot.Naming;
using DisasmDiff.Engine.Sources.Aot.Objects;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Patterns.Model;
using Mono.Cecil;

namespace DisasmDiff.Engine.Sources.Aot;

/// <summary>Gets code from ILCompiler and crossgen2. They compile for any target, and nothing of the input is run.</summary>
internal sealed class AotSource(Stores stores) : ICodeSource
{
    private readonly MethodSelector selector = new();
    private readonly SemaphoreSlim compilers = new(Environment.ProcessorCount);
    private bool isWarm;

    public Task InstallAsync(Target target, CancellationToken cancellation) => stores.AotTools.GetAsync(target, cancellation);

    /// <summary>While the input is built, loads what reads the compiler's output, which takes longer than compiling.</summary>
    public async Task WarmAsync(Target target, ListOptions options, CancellationToken cancellation)
    {
        RequireApplicable(target, options);
        AotTools tools = await stores.AotTools.GetAsync(target, cancellation).ConfigureAwait(false);
        if (Interlocked.Exchange(ref isWarm, true))
            return;

        Selection nothing = selector.Select(new(InputKind.Snippet, []), tools.Framework.FrameworkFolder, new());
        lock (nothing.Input.Assemblies.MetadataLock)
            new Mangler(nothing.Input.Assemblies).TypesOf(nothing.Input.Assemblies.CoreLibrary);

        // A call and a return.
        byte[] code = Convert.FromHexString(target.Arch == Arch.X64 ? "E810000000C3" : "10000094C0035FD6");
        var sample = new CompiledMethod(new(CompiledMethod.LoadAddress, [.. code]), _ => null);
        var names = new AotSymbolizer(sample, _ => Meaning.Cookie);
        new ListingDecoder(target, names).Decode("", sample.Image);
    }

    public async Task<string?> IdentifyAsync(Target target, ListOptions options, CancellationToken cancellation)
    {
        AotTools tools = await stores.AotTools.GetAsync(target, cancellation).ConfigureAwait(false);
        return target.Cpu == CpuProfile.Host ? null : $"{tools.Version} {tools.Framework.Identity}";
    }

    public async Task<TargetListings> ListAsync(CodeRequest request, CancellationToken cancellation)
    {
        (string name, BuiltInput built, Target target, ListOptions options) = request;
        RequireApplicable(target, options);
        AotTools tools = await stores.AotTools.GetAsync(target, cancellation).ConfigureAwait(false);

        List<Listing> listings = [];
        List<SkippedMethod> skipped = [];
        string framework = tools.Framework.FrameworkFolder;
        foreach (Selection selection in selector.Select(name, built, target.Runtime, framework, options.Methods))
        {
            string folder = Path.Combine(ToolHome.Scratch, Path.GetRandomFileName());
            var job = new Compilation(selection, target, options, tools, folder);
            var makers = await compilers.RunAsync(() => CompileAsync(job, cancellation), cancellation).ConfigureAwait(false);
            lock (selection.Input.Assemblies.MetadataLock)
            {
                foreach (CatalogEntry entry in selection.Chosen)
                {
                    cancellation.ThrowIfCancellationRequested();
                    (Listing? listing, string? reason) =
                        entry.SkipReason is null ? makers[entry.Method.Definition.Module].Of(entry) : (null, entry.SkipReason);
                    if (listing is not null)
                        listings.Add(listing);
                    else
                        skipped.Add(new(target, entry.Name, reason!) { Origin = selection.OriginOf(entry) });
                }
            }
        }

        return new(target, [.. listings], [.. skipped]);
    }

    public void Dispose() => compilers.Dispose();

    private static void RequireApplicable(Target target, ListOptions options)
    {
        string? other = options.Jit.Switches.Keys.FirstOrDefault(name => name != AppSettings.InvariantSwitch);
        string? refusal = options switch
        {
            { Jit.Tier: not Tier.FullOpts } or { Jit.Warmup: not null } =>
                "it has no tiers. Leave out --tier, --warmup and --driver.",
            { Run: not null } => "its code is not run. Leave out --run, and expectations about runs.",
            { Detail.WithInlining: true } =>
                "its compiler does not report inlining. Leave out --inlining, and expectations about it.",
            { Detail.WithJitListing: true } when target.Runtime.Major < 7 =>
                "before .NET 7 its compiler prints no listing. Leave out --jit-listing.",
            _ when other is not null =>
                $"the runtime switch {other} does not apply. Leave it out of --env and disasmdiff.json; "
                + "--from-env and --to-env give it to one side of a diff, and @CPU chooses the instruction set.",
            _ => null,
        };
        if (refusal is not null)
            throw new DisasmDiffException($"{target} is compiled ahead of time, so {refusal}");
    }

    private async Task<Dictionary<ModuleDefinition, AotListings>> CompileAsync(Compilation job, CancellationToken cancellation)
    {
        InputModules input = job.Input;
        var mangler = new Mangler(input.Assemblies);
        IEnumerable<string> visible = Directory.GetFiles(job.Tools.Framework.FrameworkFolder, "*.dll")
            .Concat(input.Built.Dependencies)
            .Select(path => Path.GetFileNameWithoutExtension(path))
            .Concat(input.Modules.Select(module => module.Assembly.Name.Name));
        var symbols = new MangledSymbols(new Demangler(mangler, input.Assemblies, visible), input.Assemblies);

        bool isSlow = job.Target.Kind == CodeKind.WholeProgram || input.Built.Kind != InputKind.Snippet;
        using var progress = new ProgressJob(isSlow ? stores.Progress : null, $"Compiling for {job.Target}");
        Directory.CreateDirectory(job.Folder);
        try
        {
            Dictionary<ModuleDefinition, AotListings> makers = [];
            CompilerOutput? output = null;
            foreach (ModuleDefinition module in job.Selection.Chosen.Select(entry => entry.Method.Definition.Module).Distinct())
            {
                output = job.Target.Kind == CodeKind.ReadyToRun
                    ? await Crossgen.CompileAsync(job, module, symbols, cancellation).ConfigureAwait(false)
                    : output ?? await IlCompiler.CompileAsync(job, symbols, cancellation).ConfigureAwait(false);
                makers[module] = new(job, output, mangler);
            }

            return makers;
        }
        finally
        {
            Disk.TryDelete(job.Folder);
        }
    }
}
