using System.CommandLine;
using DisasmDiff.Commands.Options;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Analysis;
using DisasmDiff.Engine.Settings;
using DisasmDiff.Engine.Sources;
using DisasmDiff.Json;
using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Syntax;
using DisasmDiff.Rendering;
using DisasmDiff.Shell;

namespace DisasmDiff.Commands;

internal sealed class ShowCommand : ToolCommand
{
    private readonly InputOptions inputs;
    private readonly Option<string[]> targetOption;
    private readonly ArchOption archOption;
    private readonly ListingOptions listingOptions;
    private readonly Option<string[]> ruleOption;
    private readonly Option<string> scopeOption;
    private readonly Option<bool> summaryOption;
    private readonly Option<bool> bytesOption;
    private readonly TextOptions textOptions;

    public ShowCommand()
        : base("show", "List the JIT's code on one or more targets.", "text", "json")
    {
        inputs = new(this);
        targetOption = this.Values("--target", "TARGET", "As in 10, 8.0.6-x64 or 10-arm64@armv8.0. The default is 10.");
        archOption = new(this);
        listingOptions = new(this);
        ruleOption = this.Values("--rule", "RULE", "Only methods that match this rule.");
        scopeOption =
            this.Value("--scope", "SCOPE", "Where --rule must match, as in hot-path or hot-loop. The default is anywhere.");
        summaryOption = this.Flag("--summary", "Show a line for each method, without its code.");
        bytesOption = this.Flag("--bytes", DiffViewOptions.BytesHelp);
        textOptions = new(this);
    }

    protected override async Task<ExitCode> RunAsync(Invocation run)
    {
        var settings = inputs.Settings(run);
        var (options, targets, page) = (listingOptions.Read(run, settings), Targets(run, settings), textOptions.OpenPage(run));
        var rules = listingOptions.ReadRules(run, settings);
        var search = new RuleSearch(run.Rules(ruleOption, rules, targets.Select(target => target.Arch)), ReadScope(run));
        var input = (await inputs.OpenAsync(run))[0];

        await using var lister = new Lister(run.Store);
        run.Dependencies.AddListings(lister);
        ListRequest[] requests = [.. targets.Select(target => new ListRequest(input, target, options))];
        var results = await ListRequest.RunAllAsync(lister, requests, mayNotBuild: false, run.Cancellation);
        var all = results.SelectMany(result => result.Listings.Listings).ToArray();
        var found = search.FindAmong(all).Select(listing => new MatchedListing(listing, rules)).ToArray();
        var skipped = results.SelectMany(result => result.Listings.Skipped);
        if (run.Format == "json")
        {
            ListingJson.Write(run.Output, found, skipped);
            return ExitCode.Done;
        }

        var view = new ShowView(page, new ViewOptions { ShowBytes = run.Get(bytesOption) }, search);
        view.Write(found, summary: run.Get(summaryOption));
        view.WriteEnd(found.Length, all.Length, skipped, targets.Length);
        return ExitCode.Done;
    }

    private ImmutableArray<Target> Targets(Invocation run, TeamSettings settings)
    {
        var (given, arch) = (run.All(targetOption), archOption.Read(run));
        string[] texts =
            given is not [] ? given : settings.Targets.IsEmpty ? [settings.To ?? DiffOptions.DefaultTo] : [.. settings.Targets];
        archOption.MentionWhatIsLeftOut(run, texts);

        // --arch picks among a team's targets, but contradicts one on the command line.
        var picked = given is [] ? settings.Parser.ParseAll(texts).Where(target => target.Arch == arch).ToImmutableArray() : [];
        return picked.IsEmpty ? settings.Parser.ParseAll(texts, arch) : picked;
    }

    private Scope ReadScope(Invocation run) => run.Get(scopeOption) switch
    {
        null => Scope.Anywhere,
        _ when run.All(ruleOption) is [] =>
            throw new DisasmDiffException("--scope says where a rule must match. Name one with --rule."),
        var text => ScopeParser.Parse(text, scopeOption.Name),
    };
}
