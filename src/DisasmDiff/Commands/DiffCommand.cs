using System.CommandLine;
using DisasmDiff.Commands.Options;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Analysis;
using DisasmDiff.Engine.Sources;
using DisasmDiff.Json;
using DisasmDiff.Rendering;
using DisasmDiff.Reports.Html;
using DisasmDiff.Reports.Markdown;
using DisasmDiff.Shell;
using DisasmDiff.Watching;

namespace DisasmDiff.Commands;

internal sealed class DiffCommand : ToolCommand
{
    private readonly DiffOptions diffOptions;
    private readonly Option<string[]> gainedOption;
    private readonly Option<string[]> lostOption;
    private readonly GateOptions gateOptions;
    private readonly DiffViewOptions viewOptions;
    private readonly Option<bool> watchOption;

    public DiffCommand()
        : base("diff", "Compare the JIT's code on two targets, or for two inputs.", "text", "json", "markdown", "html")
    {
        diffOptions = new(this);
        gainedOption = this.Values("--gained", "RULE", "Only methods that gained this rule.");
        lostOption = this.Values("--lost", "RULE", "Only methods that lost this rule.");
        gateOptions = new(this);
        viewOptions = new(this);
        watchOption = this.Flag("--watch", "Write the diff again each time the input is saved.");
    }

    protected override async Task<ExitCode> RunAsync(Invocation run)
    {
        var (gate, judge, write) = (gateOptions.ReadGate(run), gateOptions.ReadJudge(run), Writer(run));
        await using var lister = new Lister(run.Store);
        if (run.Get(watchOption))
        {
            if (gate is not null)
                throw new DisasmDiffException("--watch never ends, so --fail-on has no exit code to set. Give only one.");
            void WriteSaved(DiffPlan saved, DiffResult found) =>
                write(saved, (found with { Judge = judge }).Where(Filter(run, saved)));
            return await WatchLoop.RunAsync(run, new(diffOptions), lister, WriteSaved);
        }

        run.Dependencies.AddListings(lister);
        var plan = await diffOptions.PlanAsync(run);
        var filter = Filter(run, plan);
        var whole = await plan.RunAsync(lister, run.Cancellation) with { Judge = judge };
        var result = whole.Where(filter);
        write(plan, result);

        if (gate is not null && !whole.Methods.Any())
            throw new DisasmDiffException("--fail-on has nothing to judge, since no method has a listing.");
        return gate is null ? ExitCode.Done : Report(run, gate, result);
    }

    private Action<DiffPlan, DiffResult> Writer(Invocation run)
    {
        // Mistakes in these options show before anything is compiled. The page is opened anew, as a terminal may be resized.
        var (options, _) = (viewOptions.Read(run), viewOptions.Open(run));
        return run.Format switch
        {
            "json" => (_, result) => DiffJson.Write(run.Output, result),
            "markdown" => (plan, result) => MarkdownReport.Write(run.Output, plan.Title, result, options),
            "html" => (plan, result) => DiffHtml.Write(run.Output, plan.Title, result, options),
            _ => (_, result) => viewOptions.Open(run).Write(result),
        };
    }

    private Func<MethodDiff, bool> Filter(Invocation run, DiffPlan plan)
    {
        var archs = plan.Pairs.Select(pair => pair.To.Target.Arch).ToArray();
        var (gained, lost) = (run.Rules(gainedOption, plan.Rules, archs), run.Rules(lostOption, plan.Rules, archs));
        return method => gained.All(method.Gained.Contains) && lost.All(method.Lost.Contains);
    }

    private static ExitCode Report(Invocation run, Gate gate, DiffResult result)
    {
        var (failures, text) = (gate.Failures(result), new StringWriter());
        GateView.Write(new Page(text, width: null, colour: false), gate, failures, result.Skipped);

        // The verdict goes last on the screen, and on standard error, so that a log has it whatever the format.
        run.Output.Flush();
        run.Progress.Say(text.ToString().TrimEnd());
        return failures.IsEmpty ? ExitCode.Done : ExitCode.Failed;
    }
}
