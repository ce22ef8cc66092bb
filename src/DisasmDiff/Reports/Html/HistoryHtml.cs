using DisasmDiff.Engine;
using DisasmDiff.Engine.Analysis;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Rendering;

namespace DisasmDiff.Reports.Html;

/// <summary>Writes the result of <c>history</c> as a page.</summary>
internal static class HistoryHtml
{
    private const int MostOpen = 4;

    public static void Write(TextWriter output, string title, IReadOnlyList<TargetHistory> histories) =>
        HtmlPage.Write(output, "history", title, html => WriteBody(html, histories));

    private static void WriteBody(HtmlWriter html, IReadOnlyList<TargetHistory> histories)
    {
        html.Markup("<section class=cards>");
        foreach (var history in histories)
            WriteSummary(html, history);
        html.Markup("</section>\n");
        foreach (var failure in HistoryFacts.Failures(histories))
            html.Preformatted(failure, "problem");
        html.WriteSkipped(histories.SelectMany(history => history.Skipped));
        html.WriteCaveats(RunFacts.Caveats(histories));

        var headings = histories.SelectMany(history => history.Columns, (history, column) => history.HeadingOf(column.Target))
            .Distinct()
            .ToArray();
        var width = histories.Any(history => history.IsByCpu) ? "8em" : "5em";
        var isShort = histories.Sum(history => history.Methods.Length) <= MostOpen;
        ImmutableArray<ListColumn> columns =
        [
            new("Method", "minmax(16em, 5fr)"),
            new("Arch", "3.5em"),
            .. headings.Select(heading => new ListColumn(heading, width, IsNumber: true)),
            new("Change", "5.5em", IsNumber: true),
            new("Rules", "minmax(12em, 4fr)"),
        ];
        var rows = histories.SelectMany(HistoryFacts.WeightiestFirst, (history, method) => Row(history, method, headings));
        html.WriteList(
            "Methods", columns, ["architecture", "verdict"], [.. rows.Select(row => row with { StartsOpen = isShort })]);
    }

    /// <summary>A method's figures and rules by version, beside its chart.</summary>
    public static void WriteOverview(HtmlWriter html, TargetHistory history, MethodHistory method)
    {
        html.Markup("<div class=split>");
        html.WriteChart(HistoryView.Title(history), history, [method]);
        html.Markup("<table class=grid><tr><th>");
        foreach (var column in history.Columns)
            html.Write($"<th>{history.HeadingOf(column.Target)}");
        foreach (var row in HistoryView.Rows(method))
        {
            html.Write($"<tr><th>{row[0]}");
            foreach (var cell in row.Skip(1))
                html.Write($"<td>{cell}");
        }

        html.Markup("</table></div>");
    }

    // Methods that come and go would hide what the JIT did, so the total leaves them out.
    private static void WriteSummary(HtmlWriter html, TargetHistory history)
    {
        var compiled = history.Columns.Count(each => !each.Listings.Listings.IsEmpty);
        var lasting = history.Methods.Where(method => method.Steps.Count(step => step is not null) == compiled).ToArray();
        var regressed = history.Methods.Count(method => HistoryFacts.Changes(method).Any(step => step.IsRegression));
        html.Write($"<article><h2>{HistoryView.Title(history)}</h2>");
        var column = history.IsByCpu ? "CPU" : "version";
        var caption = $"Bytes of the {Figures.Count(lasting.Length, "method")} that every {column} has.";
        html.WriteChart(new($"{caption} Regressed: {Figures.Number(regressed)}."), history, lasting);
        html.Markup("</article>");
    }

    private static ListRow Row(TargetHistory history, MethodHistory method, string[] headings)
    {
        var (steps, changes) = (method.Steps.OfType<HistoryStep>().ToArray(), HistoryFacts.Changes(method).ToArray());
        var verdict = changes.Any(step => step.IsRegression) ? "regressed" : changes.Length > 0 ? "changed" : "same";
        var arch = history.Columns[0].Target.Arch.Name() + history.Columns[0].Target.KindSuffix;
        var total = steps[^1].Listing.Listing.Bytes - steps[0].Listing.Listing.Bytes;
        var rules = changes
            .Select(step => (step.Listing.Listing.Target, Rules: MethodFacts.RuleChanges(step.SincePrevious!)))
            .Where(step => step.Rules.Width > 0)
            .Select(step => new TextLine($"{NameOf(step.Target)}: ", Ink.Faint).Add(step.Rules))
            .Joined("  ");
        ImmutableArray<ListCell> cells =
        [
            new(new(method.Method)),
            new(new(arch, Ink.Faint)),
            .. headings.Select(
                heading => Cell(steps.FirstOrDefault(step => history.HeadingOf(step.Listing.Listing.Target) == heading))),
            new(Figures.Difference(total), total),
            new(rules),
        ];
        return new(cells, $"{method.Method} {verdict} {rules}", body => WriteMethod(body, history, method))
        {
            Facets = [arch, verdict],
        };

        string NameOf(Target target) => history.IsByCpu ? history.HeadingOf(target) : $"{target.Runtime.Major}";
    }

    private static void WriteMethod(HtmlWriter html, TargetHistory history, MethodHistory method)
    {
        WriteOverview(html, history, method);
        html.WriteCaveats(HistoryView.RunRemarks(method));
        foreach (var step in HistoryFacts.Changes(method))
        {
            html.Write($"<h4>{HistoryFacts.Span(step.SincePrevious!)}{(step.IsRegression ? ": a regression" : "")}</h4>");
            html.WriteDiff(step.SincePrevious!, new());
        }

        if (!HistoryFacts.Changes(method).Any())
            html.WriteListing(method.Steps.OfType<HistoryStep>().Last().Listing, new());
    }

    private static ListCell Cell(HistoryStep? step)
    {
        if (step is not { Listing.Listing.Bytes: var bytes })
            return new(new("n/a", Ink.Faint));

        var ink =
            step.SincePrevious?.ByteChange switch { < 0 => Ink.Added, > 0 => Ink.Removed, null => Ink.Plain, _ => Ink.Faint };
        return new(
            step.IsRegression ? new($"!! {Figures.Number(bytes)}", Ink.RemovedPart) : new(Figures.Number(bytes), ink), bytes);
    }
}
