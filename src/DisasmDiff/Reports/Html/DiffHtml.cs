using DisasmDiff.Engine;
using DisasmDiff.Engine.Analysis;
using DisasmDiff.Patterns.Matching;
using DisasmDiff.Rendering;

namespace DisasmDiff.Reports.Html;

/// <summary>Writes the result of <c>diff</c> as a page.</summary>
internal static class DiffHtml
{
    private const int MostOpen = 4;

    private static readonly ImmutableArray<ListColumn> Columns =
    [
        new("Method", "minmax(16em, 5fr)"),
        new("Arch", "3.5em"),
        new("Before", "4.5em", IsNumber: true),
        new("After", "4.5em", IsNumber: true),
        new("Change", "5.5em", IsNumber: true),
        new("Verdict", "11.5em"),
        new("Rules", "minmax(12em, 2fr)"),
    ];

    public static void Write(TextWriter output, string title, DiffResult result, ViewOptions options) =>
        HtmlPage.Write(output, "diff", title, html => WriteBody(html, result, options));

    private static void WriteBody(HtmlWriter html, DiffResult result, ViewOptions options)
    {
        html.Markup("<section class=cards>");
        foreach (var target in result.Targets)
            WriteSummary(html, target, result);
        html.Markup("</section>\n");
        html.WriteSkipped(result.Skipped);
        html.WriteCaveats(RunFacts.Caveats(result));

        var methods = ReportedMethod.Of(result).ToArray();
        var changed = methods.Count(method => method.Diff.IsNews);
        var quiet = result.Targets[0].CrossesArchitectures ? "It loses nothing" : "The same code on both sides";
        void WriteCode(HtmlWriter body, MethodDiff method)
        {
            if (!method.IsNews && methods.Length > HtmlPage.MostUnpacked)
                body.Write($"<p>{quiet}. To see it, narrow the report with <code>--method</code>.</p>");
            else
                body.WriteDiff(method, options, result.SideNames);
        }

        ListRow Row(ReportedMethod method) =>
            new(Cells(method), MethodFacts.SearchText(method.Diff, method.VerdictName), body => WriteCode(body, method.Diff))
            {
                Facets = [method.Arch, method.VerdictName, IlOf(method.Diff)],
                StartsOpen = changed <= MostOpen && method.Diff.IsNews,
            };

        html.WriteList("Methods", Columns, ["architecture", "verdict", "IL"], [.. methods.Select(Row)]);
    }

    private static ImmutableArray<ListCell> Cells(ReportedMethod method) =>
    [
        new(new(method.Diff.Method)),
        new(new(method.Arch, Ink.Faint)),
        new(new(MethodFacts.Bytes(method.Diff.From)), method.Diff.From?.Listing.Bytes),
        new(new(MethodFacts.Bytes(method.Diff.To)), method.Diff.To?.Listing.Bytes),
        new(MethodFacts.ByteChange(method.Diff), method.Diff.ByteChange),
        new(new TextLine(method.VerdictName, MethodFacts.InkOf(method.Verdict)).Add(method.Diff.IsJudgedByRun
            ? new TextLine(", ").Add(RunFacts.Brief(method.Diff))
            : new(method.Diff.HasUnexpectedIl ? ", other IL" : "", Ink.Faint))),
        new(MethodFacts.RuleChanges(method.Diff)),
    ];

    private static string IlOf(MethodDiff method) =>
        method.IlDiffers ? "other IL" : method.Status is DiffStatus.Added or DiffStatus.Removed ? "one side only" : "same IL";

    private static void WriteSummary(HtmlWriter html, TargetDiff target, DiffResult result)
    {
        var report = TargetReport.Of(target, result);
        var summary = report.Summary;
        var counts =
            report.Counts.Select(count => new TextLine(Figures.Number(count.Methods), Ink.Heading).Add($" {count.Name}"));
        html.Write($"""
            <article><h2>{report.Arch}</h2><div class=split><div><dl>
            <dt>Before<dd>{report.From}
            <dt>After<dd>{report.To}
            <dt>Bytes<dd>{report.Total(summary.Bytes)}
            <dt>Instructions<dd>{report.Total(summary.Instructions)}
            <dt>Methods<dd>{counts.Joined(", ")}
            </dl></div>
            """);

        var (before, after) = target.From.Runtime.Exact == target.To.Runtime.Exact
            ? ("before", "after")
            : (target.From.Runtime.Exact, target.To.Runtime.Exact);
        if (!target.CrossesArchitectures)
            html.WriteChart(new("Size in bytes"), [new(before, summary.Bytes.From), new(after, summary.Bytes.To)]);
        html.Markup("</div><p class=chips>");
        foreach (var tally in summary.Rules)
        {
            WriteChip(html, report.Arch, tally.Rule, gained: true, tally.Gained);
            WriteChip(html, report.Arch, tally.Rule, gained: false, tally.Lost);
        }

        html.Markup("</p></article>");
    }

    private static void WriteChip(HtmlWriter html, string arch, Rule rule, bool gained, int methods)
    {
        if (methods == 0)
            return;

        var name = MethodFacts.RuleChange(rule, gained);
        html.Write($"<button type=button data-filter=\"{name.ToString()}\" data-arch=\"{arch}\" title=\"{rule.Meaning}\">");
        html.Write($"{name} {Figures.Number(methods)}</button>");
    }
}
