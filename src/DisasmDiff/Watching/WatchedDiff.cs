using DisasmDiff.Commands.Options;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Analysis;
using DisasmDiff.Engine.Settings;
using DisasmDiff.Engine.Sources;
using DisasmDiff.Shell;

namespace DisasmDiff.Watching;

/// <summary>A diff that is made again and again, and the files whose saving calls for that: inputs, settings and rules.</summary>
internal sealed class WatchedDiff(DiffOptions options)
{
    private readonly FileWatch watch = new();
    private string[] inputFiles = [];
    private string[] otherFiles = [];

    /// <summary>As the last plan found them.</summary>
    public TeamSettings Settings { get; private set; } = new();

    public bool HasInputFiles => inputFiles.Length > 0;

    /// <summary>Files are watched from before they are read, so that no save falls between.</summary>
    public async Task<DiffPlan> PlanAsync(Invocation run)
    {
        var named = options.Inputs.Texts(run).Where(File.Exists).Select(Path.GetFullPath).ToArray();
        watch.Follow([.. named, .. inputFiles, .. otherFiles]);
        Settings = options.Inputs.Settings(run);
        string?[] others = [Settings.Path, .. options.Listing.RuleFilesOf(run, Settings)];
        otherFiles = [.. others.OfType<string>().Select(Path.GetFullPath)];
        watch.Follow([.. named, .. inputFiles, .. otherFiles]);

        var plan = await options.PlanAsync(run);
        Follow(plan);
        return plan;
    }

    public async Task<DiffResult> RunAsync(DiffPlan plan, Lister lister, CancellationToken cancellation)
    {
        lister.ExpectEdits();
        try
        {
            return await plan.RunAsync(lister, cancellation);
        }
        finally
        {
            // A project knows its files only once it has been built, or has failed to be.
            Follow(plan);
        }
    }

    public Task WaitForSaveAsync(CancellationToken cancellation) => watch.WaitForSaveAsync(cancellation);

    private void Follow(DiffPlan plan)
    {
        inputFiles = [.. plan.Pairs[0].From.Input.WatchedFiles.Union(plan.Pairs[0].To.Input.WatchedFiles)];
        watch.Follow([.. inputFiles, .. otherFiles]);
    }
}
