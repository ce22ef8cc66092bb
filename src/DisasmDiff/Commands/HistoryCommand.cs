using System.CommandLine;
using System.Globalization;
using DisasmDiff.Commands.Options;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Analysis;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Engine.Sources;
using DisasmDiff.Json;
using DisasmDiff.Rendering;
using DisasmDiff.Reports.Html;
using DisasmDiff.Reports.Markdown;
using DisasmDiff.Shell;

namespace DisasmDiff.Commands;

internal sealed class HistoryCommand : ToolCommand
{
    private readonly InputOptions inputs;
    private readonly Option<string[]> versionsOption;
    private readonly ArchOption archOption;
    private readonly Option<string> cpuOption;
    private readonly ListingOptions listingOptions;
    private readonly TextOptions textOptions;

    public HistoryCommand()
        : base("history", "Tabulate sizes and rules across runtime versions.", "text", "json", "markdown", "html")
    {
        inputs = new(this);
        versionsOption = this.Values("--versions", "LIST", "As in 8,10 or 7-9 or 9+ or 8.0.6,8.0.31. The default is all.");
        archOption = new(this);
        cpuOption = this.Value("--cpu", "CPU", "Only this CPU profile, and so only its architecture.");
        listingOptions = new(this, printsCode: false);
        textOptions = new(this);
    }

    protected override async Task<ExitCode> RunAsync(Invocation run)
    {
        var settings = inputs.Settings(run);
        var (options, targets, page) =
            (listingOptions.Read(run, settings), Targets(run, settings.Parser), textOptions.OpenPage(run));
        var rules = listingOptions.ReadRules(run, settings);
        var input = (await inputs.OpenAsync(run))[0];

        await using var lister = new Lister(run.Store);
        run.Dependencies.AddListings(lister);
        ListRequest[] requests = [.. targets.Select(target => new ListRequest(input, target, options))];
        var columns = await ListRequest.RunAllAsync(lister, requests, mayNotBuild: true, run.Cancellation);
        var histories = columns.GroupBy(column => column.Target.Arch)
            .Select(arch => TargetHistory.Of([.. arch], rules))
            .ToArray();
        if (run.Format == "json")
            HistoryJson.Write(run.Output, histories);
        else if (run.Format == "markdown")
            MarkdownReport.Write(run.Output, input.Name, histories);
        else if (run.Format == "html")
            HistoryHtml.Write(run.Output, input.Name, histories);
        else
            HistoryView.Write(page, histories);
        return ExitCode.Done;
    }

    private ImmutableArray<Target> Targets(Invocation run, TargetParser parser)
    {
        var given = run.Items(versionsOption);
        string[] versions = [.. given.DefaultIfEmpty($"{parser.Versions[0].Major}+").SelectMany(text => Expand(text, parser))];
        string[] texts = run.Get(cpuOption) is { } cpu ? [.. versions.Select(version => $"{version}@{cpu}")] : versions;
        archOption.MentionWhatIsLeftOut(run, texts);
        return parser.ParseAll(texts, archOption.Read(run));
    }

    /// <summary>The majors of <c>7-9</c> or <c>9+</c>. Anything else is one version.</summary>
    private static IEnumerable<string> Expand(string text, TargetParser parser)
    {
        var range = text.EndsWith('+') ? $"{text[..^1]}-{parser.Versions[^1].Major}" : text;
        if (range.Split('-', StringSplitOptions.TrimEntries) is not [var first, var last] || !int.TryParse(last, out _))
            return [text];

        var (from, to) = (parser.ParseVersion(first).Major, parser.ParseVersion(last).Major);
        return from <= to
            ? Enumerable.Range(from, to - from + 1).Select(major => major.ToString(CultureInfo.InvariantCulture))
            : throw new DisasmDiffException($"--versions '{text}' is an empty range. Put the earlier version first.");
    }
}
