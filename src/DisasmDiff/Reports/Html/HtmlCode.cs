using DisasmDiff.Engine;
using DisasmDiff.Engine.Analysis;
using DisasmDiff.Engine.Analysis.Aligning;
using DisasmDiff.Engine.Checking.Goldens;
using DisasmDiff.Patterns.Matching;
using DisasmDiff.Rendering;

namespace DisasmDiff.Reports.Html;

/// <summary>Writes code as tables: aligned rows side by side, where long unchanged runs open on a click.</summary>
internal static class HtmlCode
{
    public static void WriteDiff(
        this HtmlWriter html, MethodDiff method, ViewOptions options, (string? From, string? To) names = default)
    {
        var diff = method.Align();
        names = MethodFacts.SideNames(method, names);
        html.WriteFindings(method, diff);
        html.WriteFacts(MethodFacts.Extras(method));
        if (method.Status == DiffStatus.Changed)
            WriteSideBySide(html, method, diff, options, names);
        else
            html.WriteListing((method.To ?? method.From)!, options, method.To is null ? names.From : names.To);

        foreach (var listing in MethodFacts.Listings(method).Where(listing => listing.JitListing is not null))
        {
            html.Write($"<h3>The JIT's own listing on {listing.Target.ToString()}</h3>")
                .Preformatted(listing.JitListing!, "text");
        }
    }

    public static void WriteListing(this HtmlWriter html, MatchedListing matched, ViewOptions options, string? name = null)
    {
        var column = new ListingColumn(matched.Listing, matched.Matches, options.ShowBytes, new Legend());
        html.Write($"<table class=code><thead><tr><th>{Figures.Title(matched.Listing, name)}<tbody>");
        var lines = ListingLine.Of(matched.Listing).SelectMany(line => column.DrawSource(line).Concat(column.Draw(line)));
        foreach (var line in lines)
            html.Write($"<tr><td>{line}");
        html.Markup("</table>");
    }

    public static void WriteFacts(this HtmlWriter html, IEnumerable<TextLine> facts)
    {
        if (facts.ToArray() is not [_, ..] lines)
            return;

        html.Markup("<pre class=text>");
        foreach (var line in lines)
            html.Write($"{line.Arrowed()}\n");
        html.Markup("</pre>");
    }

    public static void WriteCaveats(this HtmlWriter html, IEnumerable<string> caveats)
    {
        foreach (var caveat in caveats)
            html.Write($"<p class=f>{caveat}</p>");
    }

    public static void WriteMismatch(this HtmlWriter html, GoldenMismatch mismatch)
    {
        html.Write($"<h3>{mismatch.Title} {mismatch.Problem}. {string.Join(' ', mismatch.Notes)}</h3>");
        WriteHead(html, new(mismatch.Path, Ink.Heading), new("now", Ink.Heading)).Markup("<tbody>");
        foreach (var row in mismatch.Align().Select(GoldenRowText.Of))
            WriteRow(html, row.Kind, [row.Expected], [row.Actual]);
        html.Markup("</table>");
    }

    public static void WriteSkipped(this HtmlWriter html, IEnumerable<SkippedMethod> skipped)
    {
        foreach (var reason in skipped.GroupBy(method => method.Reason))
        {
            var methods = reason.GroupBy(method => method.Method, method => method.Target).ToArray();
            var lines = methods.Select(targets => $"{new TextLine(targets.Key)} on {string.Join(", ", targets.Distinct())}");
            html.Markup("<details class=aside>");
            html.Write($"<summary>Skipped {Figures.Count(methods.Length, "method")}: {reason.Key}</summary>");
            html.Preformatted(string.Join('\n', lines), "text");
            html.Markup("</details>\n");
        }
    }

    private static void WriteSideBySide(
        HtmlWriter html, MethodDiff method, ListingDiff diff, ViewOptions options, (string? From, string? To) names)
    {
        var left = Drawing(method.From!, method.Lost, options, isBefore: true);
        var right = Drawing(method.To!, method.Gained, options, isBefore: false);
        void WriteRows(string opening, ImmutableArray<AlignedRow> rows)
        {
            html.Markup(opening);
            foreach (var row in rows)
            {
                if ((row.From?.Source ?? row.To?.Source) is not null)
                    WriteRow(html, RowKind.Same, left.Source(row.From), right.Source(row.To));
                WriteRow(html, row.Kind, left.Code(row.From, row.Kind), right.Code(row.To, row.Kind));
            }
        }

        WriteHead(html, Figures.Title(method.From!.Listing, names.From), Figures.Title(method.To!.Listing, names.To));
        var end = 0;
        foreach (var hunk in DiffPanel.HunksOf(diff, options).Append(diff.Rows.Length..diff.Rows.Length))
        {
            if (diff.Rows[end..hunk.Start] is { IsEmpty: false } hidden)
            {
                var count = Figures.Count(hidden.Sum(row => row.To!.Count), "unchanged instruction");
                html.Write($"<tbody class=fold><tr><td colspan=3><button type=button>⋯ {count}</button>");
                WriteRows("<tbody hidden>", hidden);
            }

            WriteRows("<tbody>", diff.Rows[hunk]);
            end = hunk.End.Value;
        }

        html.Markup("</table>");
    }

    private static SideDrawing Drawing(MatchedListing side, ImmutableArray<Rule> named, ViewOptions options, bool isBefore) =>
        new(new(side.Listing, side.Matches.Where(match => named.Contains(match.Rule)), options.ShowBytes, new()), isBefore);

    private static HtmlWriter WriteHead(HtmlWriter html, TextLine before, TextLine after) =>
        html.Write($"<table class=code><thead><tr><th>{before}<th class=m><th>{after}");

    private static void WriteRow(HtmlWriter html, RowKind kind, IEnumerable<TextLine> before, IEnumerable<TextLine> after)
    {
        void WriteCell(IEnumerable<TextLine> lines)
        {
            foreach (var (index, line) in lines.Index())
                html.Markup(index == 0 ? "" : "\n").Write($"{line}");
        }

        html.Markup(kind switch
        {
            RowKind.Same or RowKind.Beside => "<tr><td>",
            RowKind.Removed => "<tr class=del><td>",
            RowKind.Added => "<tr class=add><td>",
            RowKind.Registers or RowKind.Retargeted => "<tr class=ren><td>",
            _ => "<tr class=chg><td>",
        });
        WriteCell(before);
        html.Write($"<td class=m>{Legend.MarkOf(kind).ToString().Trim()}<td>");
        WriteCell(after);
    }

    /// <summary>Draws one side's rows in order, since the loop bars of a gap go on from the line above it.</summary>
    private sealed class SideDrawing(ListingColumn column, bool isBefore)
    {
        private ListingLine? above;

        public IEnumerable<TextLine> Source(ListingLine? line) =>
            line?.Source is null ? [column.Gap(above)] : column.DrawSource(line);

        public IEnumerable<TextLine> Code(ListingLine? line, RowKind kind) =>
            line is null ? [column.Gap(above)] : column.Draw(above = line, LineInks.Of(kind, isBefore));
    }
}
