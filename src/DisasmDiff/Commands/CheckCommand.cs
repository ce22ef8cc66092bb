using System.CommandLine;
using DisasmDiff.Checks;
using DisasmDiff.Commands.Options;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Checking;
using DisasmDiff.Reports.Html;
using DisasmDiff.Shell;

namespace DisasmDiff.Commands;

internal sealed class CheckCommand : ToolCommand
{
    private readonly Argument<string[]> _paths = new("PATH")
    {
        Description = "C# files, folders of them, or a .csproj. The default is corpus.",
        Arity = ArgumentArity.ZeroOrMore,
    };

    private readonly Option<bool> _update;
    private readonly Option<bool> _noGoldens;
    private readonly Option<string> _shard;
    private readonly CheckArguments _arguments;
    private readonly TextOptions _text;

    public CheckCommand()
        : base(
            "check",
            "Assert the //@ expect comments, and compare listings with their goldens.",
            "text", "json", "junit", "github", "html")
    {
        Add(_paths);
        _update = this.Flag("--update", "Write the goldens that are missing or differ.");
        _noGoldens = this.Flag("--no-goldens", "Assert the expectations alone.");
        _shard = this.Value("--shard", "N/COUNT", "Check one part of the snippets, as in 2/4.");
        _arguments = new(this);
        _text = new(this);
    }

    public static ExitCode ExitCodeOf(CheckResult result) =>
        result.Count(CheckStatus.Error) > 0 ? ExitCode.Error
            : result.Count(CheckStatus.Failed) > 0 ? ExitCode.Failed
            : ExitCode.Done;

    protected override async Task<ExitCode> RunAsync(Invocation run)
    {
        var (options, page) = (ReadOptions(run), _text.OpenPage(run));
        await using var checker = new Checker(run.Store, options);
        var result = await checker.RunAsync(run.Cancellation);

        // A log of workflow commands must hold no text that could be taken for one.
        if (run.Format != "github")
        {
            foreach (var error in CheckText.Errors(result))
                run.Progress.Say(TerminalText.Escape(error));
        }

        var report = new CheckText(new UpdateCommandLine(run.Parsed, options));
        switch (run.Format)
        {
            case "json":
                CheckJson.Write(run.Output, result);
                break;
            case "html":
                GalleryHtml.Write(run.Output, string.Join(' ', options.Paths.DefaultIfEmpty(SnippetFinder.Corpus)), result);
                break;
            case "junit":
                JUnitReport.Write(run.Output, result, report);
                break;
            case "github":
                new GitHubReport(run.Output, Environment.GetEnvironmentVariable("GITHUB_WORKSPACE")).Write(result, report);
                break;
            default:
                CheckView.Write(page, result, report);
                break;
        }

        if (run.Format is not ("text" or "json" or "github"))
            run.Progress.Say(CheckText.Summary(result));
        return ExitCodeOf(result);
    }

    private CheckOptions ReadOptions(Invocation run)
    {
        var options = _arguments.Read(run, run.Get(_paths) ?? []) with
        {
            Update = run.Get(_update),
            WithGoldens = !run.Get(_noGoldens),
            Shard = run.Get(_shard) is { } shard ? Shard.Parse(shard) : null,
        };
        return options is { Update: true, UsesGoldens: false }
            ? throw new DisasmDiffException(
                "--update has nothing to write with --no-goldens, or with a --tier other than fullopts.")
            : options;
    }
}
