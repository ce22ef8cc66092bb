using System.Collections.Concurrent;
using DisasmDiff.Engine.Caching;
using DisasmDiff.Engine.Capture;
using DisasmDiff.Engine.Checking.Expectations;
using DisasmDiff.Engine.Inputs;
using DisasmDiff.Engine.Metadata;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Engine.Targets;
using Mono.Cecil;

namespace DisasmDiff.Engine.Listings;

/// <summary>
/// Lists an input's methods on a target. It keeps its probes alive between calls, and is safe to call concurrently.
/// </summary>
/// <param name="store">Provides the runtimes.</param>
/// <param name="alwaysAskProbe">Names addresses through the probe's DAC on native targets too, in place of ClrMD.</param>
internal sealed class Lister(RuntimeStore store, bool alwaysAskProbe = false) : IAsyncDisposable
{
    private const int MethodsWorthProgress = 500;

    private static readonly TimeSpan CachedBuildTime = TimeSpan.FromMilliseconds(150);

    private readonly ListingCache cache = new(store.Home);
    private readonly ProbePool pool = new(store, alwaysAskProbe);
    private readonly ConcurrentDictionary<string, AssemblySet> frameworks = [];

    public async Task<TargetListings> ListAsync(IInput input, Target target, ListOptions options, CancellationToken cancellation)
    {
        Task<BuiltInput> building = Task.Run(() => input.BuildAsync(target, cancellation), cancellation);
        Launch launch = await store.GetLaunchAsync(target, cancellation).ConfigureAwait(false);

        // A slow build is no cached one. An emulated runtime takes as long to start as the compiler does, so they start together.
        if (await Task.WhenAny(building, Task.Delay(CachedBuildTime, cancellation)).ConfigureAwait(false) != building)
            await pool.WarmAsync(ProbeSettings.For(target, options), cancellation).ConfigureAwait(false);

        BuiltInput built = await building.ConfigureAwait(false);
        string? key = alwaysAskProbe ? null : cache.KeyOf(built, target, launch, options);
        if (key is not null && cache.Read(key, target) is { } kept)
            return kept;

        var request = new Request(target, launch.Runtime, options, cancellation);
        TargetListings listings = await ListAsync(input, built, request).ConfigureAwait(false);
        if (key is not null)
            cache.Write(key, listings);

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
        Selection selection = Select(built, request);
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

    private static Selection Narrow(Selection selection, IEnumerable<string> patterns)
    {
        MethodGlob[] globs = [.. patterns.Select(pattern => new MethodGlob(pattern))];

        // A name also matches the lambdas and local functions inside that method, which the claim is not about.
        IEnumerable<CatalogEntry> named = selection.Chosen.Where(entry =>
            GeneratedCode.IsStateMachine(entry.Method.Definition.DeclaringType)
            || !selection.Chosen.Any(owner => owner.Method.Definition == GeneratedCode.OwnerOf(entry.Method.Definition)));
        return selection with { Chosen = [.. named.Where(entry => globs.Length == 0 || globs.Any(entry.Matches))] };
    }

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
                IsRepeatable = !run.HadSetbacks && !selection.Input.ReadsOutsideWorld,
            };
        }
    }

    private Selection Select(BuiltInput built, Request request, Func<TypeDefinition, bool>? inType = null)
    {
        AssemblySet framework = frameworks.GetOrAdd(request.Runtime.FrameworkFolder, AssemblySet.OfFramework);
        lock (framework.Gate)
            return Selection.Of(new InputModules(built, framework, request.Runtime.FrameworkFolder), request.Options, inType);
    }

    private Selection SelectSubject(Subject subject, Request request)
    {
        var wanted = new SubjectName(subject.Method);
        string assembly = Path.Combine(request.Runtime.FrameworkFolder, subject.Assembly + ".dll");
        var built = new BuiltInput(InputKind.Framework, [assembly]);
        ListOptions options = request.Options with
        {
            Methods = [subject.Method],
            Instantiations = wanted.Instantiations,
            Document = null,
        };
        try
        {
            Selection selection = Select(built, request with { Options = options }, wanted.MayBeIn);
            if (selection.Chosen.IsEmpty)
            {
                throw new DisasmDiffException(
                    $"{subject.Assembly} has no '{subject.Method}'. {selection.DescribeChoices([subject.Method])}");
            }

            return selection;
        }
        catch (DisasmDiffException error)
        {
            throw new DisasmDiffException($"{subject.Position}: on .NET {request.Target.Runtime}: {error.Message}", error);
        }
    }

    private async Task<TargetListings> ListSubjectAsync(Subject subject, Request request)
    {
        Selection selection = Narrow(SelectSubject(subject, request), request.Options.Methods);
        TargetListings found = await CaptureAsync(selection, request).ConfigureAwait(false);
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

        var settings = ProbeSettings.For(target, options) with { IgnoresPrecompiledCode = selection.Input.IsPrecompiled };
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
