using System.CommandLine;
using DisasmDiff.Commands.Options;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Analysis;
using DisasmDiff.Json;
using DisasmDiff.Output;
using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Rules;
using DisasmDiff.Rendering;

namespace DisasmDiff.Commands;

internal sealed class RulesCommand : ToolCommand
{
    private readonly Argument<string?> name =
        new("NAME") { Description = "A rule to show in full.", Arity = ArgumentArity.ZeroOrOne };
    private readonly RuleOptions ruleOptions;
    private readonly TextOptions textOptions;

    public RulesCommand()
        : base("rules", "List the rules, or show one with its patterns and an example.", "text", "json")
    {
        Add(name);
        ruleOptions = new RuleOptions(this);
        textOptions = new TextOptions(this);
    }

    protected override Task<ExitCode> RunAsync(Invocation run)
    {
        RuleSet rules = RuleFiles.Load(run.Session.FindSettings().RuleFiles.Concat(ruleOptions.Paths(run.Parsed)));
        Rule? chosen = run.Parsed.GetValue(name) is { } wanted
            ? rules.Find(wanted) ?? throw new DisasmDiffException(rules.DescribeUnknown(wanted))
            : null;
        Page page = textOptions.OpenPage(run.Parsed, run.Output);
        if (run.Output.Format == "json")
            RulesJson.Write(run.Output.Writer, chosen is null ? rules.Rules : [chosen]);
        else if (chosen is null)
            RulesView.WriteList(page, rules.Rules);
        else
            RulesView.WriteOne(page, chosen);
        return Task.FromResult(ExitCode.Done);
    }
}
