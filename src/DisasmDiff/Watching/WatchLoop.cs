using System.Diagnostics;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Analysis;
using DisasmDiff.Engine.Sources;
using DisasmDiff.Shell;
using static System.FormattableString;

namespace DisasmDiff.Watching;

/// <summary>
/// Writes a diff after each save, until it is cancelled. A save that fails leaves the last good result standing.
/// </summary>
internal static class WatchLoop
{
    public static async Task<ExitCode> RunAsync(
        Invocation run, WatchedDiff diff, Lister lister, Action<DiffPlan, DiffResult> write)
    {
        // A mistake in the command line is thrown from here, since no save could mend it.
        var first = await diff.PlanAsync(run);
        if (!diff.HasInputFiles)
            throw new DisasmDiffException("--watch needs an input that is a file: a snippet, a project or an assembly.");

        for (var plan = first; ; plan = null)
        {
            var start = Stopwatch.GetTimestamp();
            try
            {
                plan ??= await diff.PlanAsync(run);
                write(plan, await diff.RunAsync(plan, lister, run.Cancellation));
                run.Result.Publish();
            }
            catch (Exception exception) when (CommandShell.IsUserError(exception) && !run.Cancellation.IsCancellationRequested)
            {
                run.Progress.Say($"disasmdiff: {exception.Message}");
            }

            var took = Stopwatch.GetElapsedTime(start).TotalSeconds;
            run.Progress.Say(Invariant($"Done in {took:0.00} s. Watching for saves; Ctrl-C ends."));
            await diff.WaitForSaveAsync(run.Cancellation);
            run.Progress.Say(Invariant($"\n======== Saved at {DateTime.Now:HH:mm:ss} ========\n"));
        }
    }
}
