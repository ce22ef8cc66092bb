using System.IO.Compression;
using System.Security.Cryptography;
using System.Text;
using DisasmDiff.Rendering;

namespace DisasmDiff.Reports.Html;

/// <summary>A column of a report's list. <paramref name="Width"/> is a CSS grid track.</summary>
internal sealed record ListColumn(string Title, string Width, bool IsNumber = false);

/// <summary>A cell sorts by <paramref name="Value"/> in a column of numbers, and otherwise by its text.</summary>
internal sealed record ListCell(TextLine Text, long? Value = null);

/// <summary>A row of a report's list, which opens to show its body.</summary>
/// <param name="Cells">One for each column.</param>
/// <param name="Words">What the filter looks in.</param>
/// <param name="WriteBody">Called once, while the row is written, so that a library's diffs are never all in memory.</param>
internal sealed record ListRow(ImmutableArray<ListCell> Cells, string Words, Action<HtmlWriter> WriteBody)
{
    public bool StartsOpen { get; init; }

    /// <summary>Its value for each of the list's menus.</summary>
    public ImmutableArray<string> Facets { get; init; } = [];
}

/// <summary>What all the HTML reports share: one file that may load nothing, and a list that sorts and filters.</summary>
internal static class HtmlPage
{
    /// <summary>
    /// Past this many rows, bodies are stored compressed and unpacked when opened, which keeps the page small and quick.
    /// </summary>
    public const int MostUnpacked = 300;

    public static void Write(TextWriter output, string kind, string title, Action<HtmlWriter> writeBody)
    {
        var script = Resource("report.js");
        var scriptHash = Convert.ToBase64String(SHA256.HashData(Encoding.UTF8.GetBytes(script)));
        var html = new HtmlWriter(output);
        html.Write($"""
            <!doctype html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy"
              content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{scriptHash}'">
            <title>{title} · disasmdiff {kind}</title>

            """);
        html.Markup($"<style>\n{Resource("report.css")}</style>\n</head>\n<body>\n");
        html.Write($"<header><div><p>disasmdiff {kind}</p><h1>{title}</h1></div>");
        html.Markup("<button id=theme type=button>Light / dark</button></header>\n<main>\n");
        writeBody(html);
        var marks = Legend.Meanings.Select(mark => new TextLine(mark.Mark.ToString(), Ink.Heading).Add($" {mark.Meaning}"));
        html.Write($"</main>\n<footer>Beside the code: {marks.Joined(" · ")}</footer>\n");
        html.Markup($"<script>{script}</script>\n</body>\n</html>\n");
    }

    public static void WriteList(
        this HtmlWriter html, string heading, ImmutableArray<ListColumn> columns, string[] menus, IReadOnlyList<ListRow> rows)
    {
        html.Write($"<section id=list style=\"--columns: {string.Join(' ', columns.Select(column => column.Width))}\">");
        html.Write($"<div class=tools><h2>{heading}</h2>");
        html.Markup("<input id=filter type=search aria-label=Filter placeholder=\"Filter by name, +rule or -rule\">");
        foreach (var (index, menu) in menus.Index())
        {
            html.Write($"<select aria-label=\"{menu}\"><option value=\"\">Any {menu}</option>");
            foreach (var value in rows.Select(row => row.Facets[index]).Distinct().Order(StringComparer.Ordinal))
                html.Write($"<option value=\"{value}\">{value}</option>");
            html.Markup("</select>");
        }

        html.Markup("<output id=count></output><button id=fold type=button>Open / close all</button></div>\n");
        html.Markup("<div class=table><div class=head>");
        foreach (var column in columns)
            html.Write($"<button type=button class=\"{(column.IsNumber ? "n" : "")}\">{column.Title}</button>");
        html.Markup("</div>\n<div id=rows>\n");
        foreach (var row in rows)
            WriteRow(html, row, columns, isPacked: rows.Count > MostUnpacked);
        html.Markup("</div></div><button id=more type=button hidden>Show more</button></section>\n");
    }

    private static void WriteRow(HtmlWriter html, ListRow row, ImmutableArray<ListColumn> columns, bool isPacked)
    {
        html.Write($"<details data-words=\"{row.Words}\"");
        foreach (var (index, value) in row.Facets.Index())
            html.Write($" data-facet{index}=\"{value}\"");
        html.Markup(isPacked ? $" hidden data-packed=\"{Packed(row.WriteBody)}\"" : row.StartsOpen ? " open" : "")
            .Markup("><summary>");
        foreach (var (cell, column) in row.Cells.Zip(columns))
        {
            if (cell.Value is { } value)
                html.Write($"<div class=n data-value={value}>{cell.Text}</div>");
            else
                html.Markup(column.IsNumber ? "<div class=n>" : "<div>").Write($"{cell.Text}</div>");
        }

        html.Markup("</summary><div class=body>");
        if (!isPacked)
            row.WriteBody(html);
        html.Markup("</div></details>\n");
    }

    private static string Packed(Action<HtmlWriter> write)
    {
        using var bytes = new MemoryStream();
        using (var text = new StreamWriter(new GZipStream(bytes, CompressionLevel.Optimal)))
            write(new HtmlWriter(text));
        return Convert.ToBase64String(bytes.ToArray());
    }

    // A browser hashes a script after it has turned CRLF into LF.
    private static string Resource(string name)
    {
        using var reader = new StreamReader(typeof(HtmlPage).Assembly.GetManifestResourceStream(name)!);
        return reader.ReadToEnd().ReplaceLineEndings("\n");
    }
}
