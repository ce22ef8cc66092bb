using DisasmDiff.Engine;
using DisasmDiff.Output;
using DisasmDiff.Viewer.Drawing;
using DisasmDiff.Viewer.Keys;
using DisasmDiff.Viewer.State;
using DisasmDiff.Viewer.Terminal;
using DisasmDiff.Watching;

namespace DisasmDiff.Viewer;

/// <summary>
/// Joins the viewer's state to the world: it loads what the state asks for, and reports saves and progress to it.
/// </summary>
/// <param name="diff">Makes each diff, and watches its files.</param>
/// <param name="requestFor">What to ask for a file of the browsed folder or, for none, what the command line asks.</param>
/// <param name="output">The terminal.</param>
internal sealed class ViewerSession(WatchedDiff diff, Func<string?, DiffRequest> requestFor, CommandOutput output)
{
    private (string? File, int Revision, DiffPlan Plan)? planned;

    /// <summary>A mistake in the command line is thrown before the screen is taken.</summary>
    public async Task<ExitCode> RunAsync(ViewerState first, CancellationToken cancellation)
    {
        if (first.Request is { } request)
            await PlanAsync(request, cancellation);

        using var stop = CancellationTokenSource.CreateLinkedTokenSource(cancellation);
        using var screen = new FullScreen(output.Writer, output.Progress);
        screen.Start(() => WatchAsync(screen, stop.Token));

        // One load runs at a time, and is never cancelled for the next: that would cost the probes that make reloading quick.
        var isBusy = false;
        ViewerState? Update(ViewerState state, ViewEvent happening)
        {
            var next = state.After(happening);
            isBusy &= happening is not LoadEnded;
            if (!isBusy && next is { IsLoading: true, Request: { } wanted })
            {
                isBusy = true;
                screen.Start(async () => screen.Post(await LoadAsync(wanted, screen, stop.Token)));
            }

            return next;
        }

        try
        {
            return await screen.RunAsync(first, Update, ViewerScreen.Draw, cancellation)
                ? ExitCode.Done
                : ExitCode.Interrupted;
        }
        finally
        {
            await stop.CancelAsync();
        }
    }

    private static ListOptions OptionsFor(ViewRequest request, ListOptions asked) =>
        asked.WithSource() with { Run = request.Runs ? asked.Run ?? new() : null };

    private async Task WatchAsync(FullScreen screen, CancellationToken cancellation)
    {
        while (true)
        {
            await diff.WaitForSaveAsync(cancellation);
            screen.Post(new Saved());
        }
    }

    private async Task<DiffPlan> PlanAsync(ViewRequest request, CancellationToken cancellation)
    {
        if (planned is not { } known || (known.File, known.Revision) != (request.File, request.Revision))
            planned = (request.File, request.Revision, await diff.PlanAsync(requestFor(request.File), cancellation));
        return planned.Value.Plan;
    }

    private async Task<LoadEnded> LoadAsync(ViewRequest request, FullScreen screen, CancellationToken cancellation)
    {
        try
        {
            var plan = await PlanAsync(request, cancellation);
            var choices = await ChoicesAsync(request, plan, cancellation);
            screen.Post(choices);

            var targets = request.Targets ?? choices.Defaults[0];
            var (before, after) = plan.Pairs[0];
            var to = after with { Target = targets.To, Options = OptionsFor(request, after.Options) };
            var from = request.Baseline is { } save
                ? to with { Input = save }
                : before with { Target = targets.From, Options = OptionsFor(request, before.Options) };
            var result = await diff.RunAsync(
                plan with { Pairs = [(from, to)], Variants = request.Baseline is null ? plan.Variants : null }, cancellation);
            return new(request, new Comparison(to.Input, targets, MethodEntry.Of(result.Targets[0]))
            {
                SideNames = request.Pin == Pin.None
                    ? result.SideNames
                    : (request.Pin == Pin.HeldSave ? "held save" : "previous save", "now"),
            });
        }
        catch (Exception exception) when (exception.IsUserError())
        {
            bool mayBeOfRuns = request.Runs && exception.Message.Contains("--run", StringComparison.Ordinal);
            return new(request, null, exception.Message + (mayBeOfRuns ? " Here, e turns runs off." : ""));
        }
    }

    // The architecture of the input's first claim comes first.
    // One that the command line left out is still a key away, unless a side is a local build or finished code.
    private static async Task<TargetsChosen> ChoicesAsync(ViewRequest request, DiffPlan plan, CancellationToken cancellation)
    {
        var claim = await plan.FindClaimAsync(cancellation);
        var asked = plan.Pairs.Select(pair => new TargetPair(pair.From.Target, pair.To.Target))
            .OrderByDescending(pair => claim?.Cpus.Any(cpu => cpu.Arch == pair.To.Arch))
            .ToArray();
        var (before, after) = asked[0];
        var others = (plan.HasCapturedSide ? [] : plan.Choices.Archs)
            .Where(_ => before.Arch == after.Arch && (before.Runtime.LocalFolder ?? after.Runtime.LocalFolder) is null)
            .Select(CpuProfile.DefaultFor)
            .Select(cpu => new TargetPair(before with { Cpu = cpu }, after with { Cpu = cpu }));
        return new(request.File, [.. asked.UnionBy(others, pair => pair.To.Arch)], plan.Choices.Versions);
    }
}
