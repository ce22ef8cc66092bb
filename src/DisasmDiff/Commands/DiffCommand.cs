using System.CommandLine;
using DisasmDiff.Commands.Options;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Diffing;
using DisasmDiff.Engine.Listings;
using DisasmDiff.Json;
using DisasmDiff.Rendering;
using DisasmDiff.Shell;

namespace DisasmDiff.Commands;

internal sealed class DiffCommand : ToolCommand
{
    private readonly DiffOptions diffOptions;
    private readonly Option<string[]> gainedOption;
    private readonly Option<string[]> lostOption;
    private readonly GateOptions gateOptions;
    private readonly DiffViewOptions viewOptions;

    public DiffCommand()
        : base("diff", "Compare the JIT's code on two targets, or for two inputs.", "text", "json")
    {
        diffOptions = new(this);
        gainedOption = this.Values("--gained", "RULE", "Only methods that gained this rule.");
        lostOption = this.Values("--lost", "RULE", "Only methods that lost this rule.");
        gateOptions = new(this);
        viewOptions = new(this);
    }

    protected override async Task<ExitCode> RunAsync(Invocation run)
    {
        var (gate, judge, view) = (gateOptions.ReadGate(run), gateOptions.ReadJudge(run), viewOptions.Open(run));
        var plan = await diffOptions.PlanAsync(run);
        var filter = Filter(run, plan);

        await using var lister = new Lister(run.Store);
        var whole = await plan.RunAsync(lister, run.Cancellation) with { Judge = judge };
        var result = whole.Where(filter);
        if (run.Format == "json")
            DiffJson.Write(run.Output, result);
        else
            view.Write(result);

        if (gate is not null && !whole.Methods.Any())
            throw new DisasmDiffException("--fail-on has nothing to judge, since no method has a listing.");
        return gate is null ? ExitCode.Done : Report(run, gate, result);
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
