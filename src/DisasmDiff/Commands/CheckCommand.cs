using System.CommandLine;
using DisasmDiff.Checks;
using DisasmDiff.Commands.Options;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Checking;
using DisasmDiff.Output;
using DisasmDiff.Reports;
using DisasmDiff.Reports.Html;

namespace DisasmDiff.Commands;

internal sealed class CheckCommand : ToolCommand
{
    private readonly Argument<string[]> _paths = new("PATH")
    {
        Description = "C# files, folders of them, projects or solutions. The default is corpus.",
        Arity = ArgumentArity.ZeroOrMore,
    };

    private readonly Option<bool> _update;
    private readonly Option<bool> _noGoldens;
    private readonly Option<bool> _fullDiffs;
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
        _fullDiffs = this.Flag("--full-diffs", "Show all that differs from a golden, not an excerpt.");
        _shard = this.Value("--shard", "N/COUNT", "Check one part of the snippets, as in 2/4.");
        _arguments = new(this);
        _text = new(this);
    }

    protected override async Task<ExitCode> RunAsync(Invocation run)
    {
        var (request, page) = (ReadRequest(run.Parsed), _text.OpenPage(run.Parsed, run.Output));
        var result = await run.Session.CheckAsync(request, run.Cancellation);
        var (format, output, progress) = (run.Output.Format, run.Output.Writer, run.Output.Progress);

        // A log of workflow commands must hold no text that could be taken for one.
        if (format != "github")
        {
            foreach (var error in CheckText.Errors(result))
                progress.Say(TerminalText.Escape(error));
        }

        // GitHub's annotations have a limit of their own, and its log folds the rest away.
        var showsAll = run.Parsed.GetValue(_fullDiffs) || format == "github";
        var report = new CheckText(new UpdateCommandLine(run.Parsed, request), showsAll);
        switch (format)
        {
            case "json":
                CheckJson.Write(output, result);
                break;
            case "html":
                var title = string.Join(' ', request.Paths.DefaultIfEmpty(SnippetFinder.Corpus));
                GalleryHtml.Write(output, title, result, Narrowing.Of(request));
                break;
            case "junit":
                JUnitReport.Write(output, result, report);
                break;
            case "github":
                new GitHubReport(output, Environment.GetEnvironmentVariable("GITHUB_WORKSPACE")).Write(result, report);
                break;
            default:
                CheckView.Write(page, result, report);
                break;
        }

        if (format is not ("text" or "json" or "github"))
            progress.Say(CheckText.Summary(result));
        return CheckExit.CodeOf(result);
    }

    private CheckRequest ReadRequest(ParseResult parsed) => _arguments.Read(parsed, parsed.GetValue(_paths) ?? []) with
    {
        Update = parsed.GetValue(_update),
        WithGoldens = !parsed.GetValue(_noGoldens),
        Shard = parsed.GetValue(_shard) is { } shard ? Shard.Parse(shard) : null,
    };
}
