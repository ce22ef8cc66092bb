using DisasmDiff.Engine.Diffing;
using DisasmDiff.Rendering;

namespace DisasmDiff.Reports.Html;

/// <summary>Writes the result of <c>diff</c> as a page.</summary>
internal static class DiffHtml
{
    private const int MostOpen = 4;

    private static readonly ImmutableArray<ListColumn> Columns =
    [
        new("Method", "minmax(16em, 5fr)"), new("Arch", "4em"), new("Before", "5em", IsNumber: true), new("After", "5em", IsNumber: true),
        new("Change", "5.5em", IsNumber: true), new("Verdict", "10em"), new("Rules", "minmax(8em, 3fr)"),
    ];

    public static void Write(TextWriter output, string title, DiffResult result, ViewOptions options) => HtmlPage.Write(output, "diff", title, html =>
    {
        html.Markup("<section class=cards>");
        foreach (var target in result.Targets)
            WriteSummary(html, target, result);
        html.Markup("</section>\n");
        html.WriteSkipped(result.Skipped);

        var methods = ReportedMethod.Of(result).ToArray();
        var changed = methods.Count(method => method.Diff.Status != DiffStatus.Same);
        html.WriteList("Methods", Columns, ["architecture", "verdict"], [.. methods.Select(method => Row(method) with
        {
            StartsOpen = changed <= MostOpen && method.Diff.Status != DiffStatus.Same,
        })]);

        ListRow Row(ReportedMethod method) => new(Cells(method), MethodFacts.SearchText(method.Diff, method.VerdictName), body =>
        {
            if (method.Diff.Status == DiffStatus.Same && methods.Length > HtmlPage.MostUnpacked)
                body.Markup("<p>The same code on both sides. A report this large leaves it out; <code>--method</code> narrows the report.</p>");
            else
                body.WriteDiff(method.Diff, options, result.SideNames);
        })
        { Facets = [method.Arch, method.VerdictName] };
    });

    private static ImmutableArray<ListCell> Cells(ReportedMethod method) =>
    [
        new(new(method.Diff.Method)),
        new(new(method.Arch, Ink.Faint)),
        new(new(MethodFacts.Bytes(method.Diff.From)), method.Diff.From?.Listing.Bytes),
        new(new(MethodFacts.Bytes(method.Diff.To)), method.Diff.To?.Listing.Bytes),
        new(Figures.Difference(method.Diff.ByteChange), method.Diff.ByteChange),
        new(new TextLine(method.VerdictName, method.Verdict switch { Verdict.Regressed => Ink.RemovedPart, Verdict.Improved => Ink.Added, _ => Ink.Faint })
            .Add(method.Diff.IlDiffers ? ", other IL" : "", Ink.Faint)),
        new(MethodFacts.RuleChanges(method.Diff)),
    ];

    private static void WriteSummary(HtmlWriter html, TargetDiff target, DiffResult result)
    {
        var report = TargetReport.Of(target, result);
        var (summary, isOneVersion) = (report.Summary, target.From.Runtime == target.To.Runtime);
        html.Write($"<article><h2>{report.Arch}</h2><div class=split><div><dl><dt>Before<dd>{report.From}<dt>After<dd>{report.To}");
        html.Write($"<dt>Bytes<dd>{Figures.Total(summary.Bytes).Arrowed()}<dt>Instructions<dd>{Figures.Total(summary.Instructions).Arrowed()}<dt>Methods<dd>");
        html.Write($"{report.Counts.Select(count => new TextLine(Figures.Number(count.Methods), Ink.Heading).Add($" {count.Name}")).Joined(", ")}</dl></div>");
        html.WriteChart(
            new("Size in bytes"),
            [new(isOneVersion ? "before" : target.From.Runtime.Exact, summary.Bytes.From), new(isOneVersion ? "after" : target.To.Runtime.Exact, summary.Bytes.To)]);
        html.Markup("</div><p class=chips>");
        foreach (var tally in summary.Rules)
        {
            foreach (var (sign, count) in new[] { ("+", tally.Gained), ("-", tally.Lost) }.Where(change => change.Item2 > 0))
            {
                var name = new TextLine(sign + tally.Rule.Name, Figures.InkOf(tally.Rule, present: sign == "+"));
                html.Write($"<button type=button data-filter=\"{sign}{tally.Rule.Name}\" data-arch=\"{report.Arch}\" title=\"{tally.Rule.Meaning}\">");
                html.Write($"{name} {Figures.Number(count)}</button>");
            }
        }

        html.Markup("</p></article>");
    }
}
