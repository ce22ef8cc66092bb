using DisasmDiff.Engine.Inputs;
using DisasmDiff.Engine.Metadata;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Engine.Sources.Jit;
using DisasmDiff.Engine.Sources.Jit.Probes;

namespace DisasmDiff.Engine.Sources;

/// <summary>
/// Lists an input's methods on a target. It keeps its probes alive between calls, and is safe to call concurrently.
/// </summary>
/// <param name="store">Provides the runtimes.</param>
/// <param name="alwaysAskProbe">Names addresses through the probe's DAC on native targets too, in place of ClrMD.</param>
internal sealed class Lister(RuntimeStore store, bool alwaysAskProbe = false) : IAsyncDisposable
{
    private const int MethodsWorthProgress = 500;

    private readonly ListingCache cache = new(store.Home);
    private readonly ProbePool pool = new(store, alwaysAskProbe);
    private readonly MethodSelector selector = new();
    private int unrepeatable;

    /// <summary>True while each list that was asked for has come out as it always will from its input's IL.</summary>
    public bool IsRepeatable => unrepeatable == 0;

    /// <summary>Says that the input will be listed again after each edit, so that probes are kept ready for it.</summary>
    public void ExpectEdits() => pool.KeepsSpares = true;

    public async Task<TargetListings> ListAsync(IInput input, Target target, ListOptions options, CancellationToken cancellation)
    {
        Interlocked.Increment(ref unrepeatable);
        bool needsCompiler = await input.NeedsCompilerAsync(target, cancellation).ConfigureAwait(false);
        Task<BuiltInput> building = Task.Run(() => input.BuildAsync(target, cancellation), cancellation);
        Launch launch = await store.GetLaunchAsync(target, cancellation).ConfigureAwait(false);

        // An emulated runtime takes as long to start as the compiler does, so they start together.
        if (needsCompiler)
            await pool.WarmAsync(ProbeSettings.For(target, options), cancellation).ConfigureAwait(false);

        BuiltInput built = await building.ConfigureAwait(false);
        string? key = alwaysAskProbe ? null : cache.KeyOf(built, target, launch, options);
        if (key is null || cache.Read(key, target) is not { } listings)
        {
            var request = new Request(target, launch.Runtime, options, cancellation);
            listings = await ListAsync(input, built, request).ConfigureAwait(false);
            if (key is not null)
                cache.Write(key, listings);
        }

        // A local build can change under its name.
        if (key is not null && listings.IsRepeatable && target.Runtime.LocalFolder is null)
            Interlocked.Decrement(ref unrepeatable);

        return listings;
    }

    public ValueTask DisposeAsync()
    {
        pool.Dispose();
        return ValueTask.CompletedTask;
    }

    private async Task<TargetListings> ListAsync(IInput input, BuiltInput built, Request request)
    {
        (Target target, _, ListOptions options, _) = request;
        Selection selection = selector.Select(built, request.Runtime, options);
        TargetListings result = await CaptureAsync(selection, request).ConfigureAwait(false);
        var subjects = built.Directives.Where(directive => directive.Name == Subject.DirectiveName).Select(Subject.Parse);
        foreach (Subject subject in subjects)
        {
            bool isInDocument = options.Document is null || options.Document == subject.Position.File;
            if (subject.Versions.Contains(target.Runtime.Major) && isInDocument)
                result = Concat(result, await ListSubjectAsync(subject, request).ConfigureAwait(false));
        }

        if (result.Listings.IsEmpty && result.Skipped.IsEmpty && !options.Methods.IsEmpty)
        {
            string patterns = string.Join("' or '", options.Methods);
            throw new NoMethodMatchesException(
                $"No method of {input.Name} matches '{patterns}'. {selection.DescribeChoices(options.Methods)}");
        }

        return result;
    }

    private static TargetListings Concat(TargetListings first, TargetListings second) =>
        new(first.Target, [.. first.Listings, .. second.Listings], [.. first.Skipped, .. second.Skipped])
        {
            IsRepeatable = first.IsRepeatable && second.IsRepeatable,
        };

    private static TargetListings ResultsOf(CaptureRun run, Selection selection, Target target)
    {
        SkippedMethod Skip(CatalogEntry entry) => new(target, entry.Name, entry.SkipReason ?? run.Failures[entry.Name])
        {
            Origin = SourceMap.OriginOf(entry.Method.Definition),
        };

        lock (selection.Input.Assemblies.Gate)
        {
            ILookup<bool, CatalogEntry> listed = selection.Chosen.ToLookup(entry => run.Listings.ContainsKey(entry.Name));
            ImmutableArray<Listing> listings = [.. listed[true].Select(entry => run.Listings[entry.Name])];
            return new TargetListings(target, listings, [.. listed[false].Select(Skip)])
            {
                IsRepeatable = run.IsRepeatable && !selection.Input.ReadsOutsideWorld,
            };
        }
    }

    private Selection SelectSubject(Subject subject, Request request)
    {
        try
        {
            return selector.Select(subject, request.Runtime, request.Options);
        }
        catch (DisasmDiffException error)
        {
            throw new DisasmDiffException($"{subject.Position}: on .NET {request.Target.Runtime}: {error.Message}", error);
        }
    }

    private async Task<TargetListings> ListSubjectAsync(Subject subject, Request request)
    {
        TargetListings found = await CaptureAsync(SelectSubject(subject, request), request).ConfigureAwait(false);
        return found with
        {
            Listings = [.. found.Listings.Select(listing => listing with { Origin = subject.Origin })],
            Skipped = [.. found.Skipped.Select(skipped => skipped with { Origin = subject.Origin })],
        };
    }

    private async Task<TargetListings> CaptureAsync(Selection selection, Request request)
    {
        (Target target, _, ListOptions options, CancellationToken cancellation) = request;
        if (selection.Chosen.IsEmpty)
            return new TargetListings(target, [], []);

        var settings = ProbeSettings.For(target, options).Recompiling(selection.Input);
        await pool.WarmAsync(settings, cancellation).ConfigureAwait(false);
        CapturePlan plan;
        lock (selection.Input.Assemblies.Gate)
            plan = new CapturePlanner(selection.Input, options).Plan(selection);

        int total = selection.Chosen.Length;
        string title = $"Compiling {total} methods on {target}";
        using var job = new ProgressJob(total >= MethodsWorthProgress ? store.Progress : null, title);
        var run = new CaptureRun(pool, settings, plan, new ListingBuilder(selection.Input, options), options);
        await run.RunAsync(done => job.Report(done, total), cancellation).ConfigureAwait(false);
        return ResultsOf(run, selection, target);
    }

    private sealed record Request(Target Target, InstalledRuntime Runtime, ListOptions Options, CancellationToken Cancellation);
}
