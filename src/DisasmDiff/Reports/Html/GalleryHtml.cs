using System.Text.RegularExpressions;
using DisasmDiff.Checks;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Analysis;
using DisasmDiff.Engine.Checking;
using DisasmDiff.Rendering;

namespace DisasmDiff.Reports.Html;

/// <summary>
/// Writes the result of <c>check</c> as a gallery: each snippet with its C#, the changes that it claims, and any failure.
/// </summary>
internal static partial class GalleryHtml
{
    private static readonly ImmutableArray<ListColumn> Columns =
    [
        new("Snippet", "minmax(14em, 3fr)"), new("Claim", "minmax(16em, 6fr)"), new("Since", "4em", IsNumber: true),
        new("Change", "5.5em", IsNumber: true), new("Rules", "minmax(8em, 3fr)"), new("Status", "6em"),
    ];

    public static void Write(TextWriter output, string title, CheckResult result) =>
        HtmlPage.Write(output, "check", title, html => WriteBody(html, result));

    private static void WriteBody(HtmlWriter html, CheckResult result)
    {
        html.Write($"<p class=lead>{CheckText.Summary(result)}</p>\n");
        foreach (var orphan in result.Orphans)
            html.Preformatted(CheckText.Orphan(orphan), "problem");

        var snippets = result.Snippets.Where(snippet => snippet.Status != CheckStatus.NotSelected)
            .OrderBy(snippet => snippet.Status == CheckStatus.Passed);
        html.WriteList("Snippets", Columns, ["topic", "status"], [.. snippets.Select(Row)]);
    }

    private static ListRow Row(SnippetResult snippet)
    {
        var changes = ClaimedChanges(snippet);
        var first = changes.FirstOrDefault();
        var rules = changes.SelectMany(change => MethodFacts.RuleChanges(change).Runs).Where(run => run.Text != " ").Distinct()
            .Select(run => new TextLine(run.Text, run.Ink)).Joined(" ");
        var topic = Path.GetFileName(Path.GetDirectoryName(snippet.Snippet.Path)) is { Length: > 0 } folder ? folder : ".";
        var status = snippet.Status.ToString().ToLowerInvariant();
        var since = first?.To!.Listing.Target.Runtime.Major;
        ImmutableArray<ListCell> cells =
        [
            new(new TextLine(topic + "/", Ink.Faint).Add(Path.GetFileNameWithoutExtension(snippet.Snippet.Path))),
            new(new(snippet.Description)),
            new(new($"{since}"), since),
            new(first is null ? new() : Figures.Difference(first.ByteChange), first?.ByteChange),
            new(rules),
            new(new(status, snippet.Status == CheckStatus.Passed ? Ink.Added : Ink.RemovedPart)),
        ];
        var words = $"{snippet.Snippet.Path} {snippet.Description} {string.Join(' ', snippet.Sources)} {rules} {status}";
        return new(cells, words, html => WriteSnippet(html, snippet, changes))
        {
            Facets = [topic, status],
            StartsOpen = snippet.Status != CheckStatus.Passed,
        };
    }

    private static void WriteSnippet(HtmlWriter html, SnippetResult snippet, MethodDiff[] changes)
    {
        html.Write($"<p class=f>{snippet.Snippet.Path}");
        foreach (var source in snippet.Sources)
        {
            if (PullRequest().Match(source) is { Success: true, Groups: var parts })
                html.Write($" · <a href=\"https://github.com/{parts[1].Value}/pull/{parts[2].Value}\">{source}</a>");
            else
                html.Write($" · {source}");
        }

        html.Markup("</p><pre class=text>");
        foreach (var line in snippet.Text.TrimEnd().Split('\n'))
            html.Write($"{new TextLine(line, InkOf(line.TrimStart()))}\n");
        html.Markup("</pre>");

        var failures = snippet.Outcomes.Where(outcome => !outcome.Passed).Select(outcome => outcome.FailureText);
        foreach (var problem in new[] { snippet.Error, snippet.Refusal }.OfType<string>().Concat(failures))
            html.Preformatted(problem, "problem");
        foreach (var remark in snippet.Outcomes.SelectMany(CheckText.Remarks).Distinct())
            html.Write($"<p>{new TextLine(remark, Ink.Notice)}</p>");
        foreach (var mismatch in snippet.Mismatches)
            html.WriteMismatch(mismatch);
        foreach (var change in changes)
            html.Write($"<h4>{change.Method} on {HistoryFacts.Span(change)}</h4>").WriteDiff(change, new());
        html.WriteSkipped(snippet.Skipped);
        WriteHistories(html, snippet, withCode: changes.Length == 0);
    }

    private static Ink InkOf(string line) =>
        line switch { ['/', '/', '@', ..] => Ink.Label, ['/', '/', ..] => Ink.Faint, _ => Ink.Plain };

    private static void WriteHistories(HtmlWriter html, SnippetResult snippet, bool withCode)
    {
        var methods = snippet.Listings
            .GroupBy(listed => (listed.Target.Cpu, listed.Target.Os, listed.Target.Kind), listed => new HistoryColumn(listed))
            .Select(cpu => TargetHistory.Of([.. cpu], snippet.Rules!))
            .SelectMany(history => history.Methods, (history, method) => (history, method))
            .GroupBy(each => each.method.Method);
        foreach (var method in methods)
        {
            html.Write($"<h4>{method.Key} by version</h4><div class=wrap>");
            foreach (var (history, steps) in method)
                HistoryHtml.WriteOverview(html, history, steps);
            html.Markup("</div>");
            foreach (var (_, steps) in method.Where(_ => withCode))
                html.WriteListing(steps.Steps.OfType<HistoryStep>().Last().Listing, new());
        }
    }

    private static MethodDiff[] ClaimedChanges(SnippetResult snippet)
    {
        var listings = snippet.Listings.SelectMany(listed => listed.Listings).ToLookup(listing => listing.Target);
        var pairs =
            from outcome in snippet.Outcomes
            where outcome.Expectation.IsChange
            from assertion in outcome.Expectation.Assertions
            where assertion.From is not null
            let about = (Func<Listing, bool>)(listing => outcome.Expectation.IsAbout(listing.Method, listing.Origin))
            from pair in MethodPairing.Rows([.. listings[assertion.From!].Where(about)], [.. listings[assertion.To].Where(about)])
            where !pair.Contains(null)
            select (before: pair[0]!, after: pair[1]!);

        // A claim about two CPUs holds on many versions, and its first stands for them all.
        return
        [
            .. pairs
                .DistinctBy(pair => (pair.after.Method, WhatDiffers(pair.before.Target, pair.after.Target)))
                .Select(pair => new MethodDiff(new(pair.before, snippet.Rules!), new(pair.after, snippet.Rules!)))
                .Where(change => change.Status == DiffStatus.Changed),
        ];
    }

    private static string WhatDiffers(Target before, Target after) =>
        (before.Runtime, before.Kind) == (after.Runtime, after.Kind)
            ? $"{before.Cpu.Name} {after.Cpu.Name}"
            : $"{before} {after}";

    [GeneratedRegex(@"^([A-Za-z0-9-]+/[A-Za-z0-9_.-]+)#([0-9]+)$")]
    private static partial Regex PullRequest();
}
