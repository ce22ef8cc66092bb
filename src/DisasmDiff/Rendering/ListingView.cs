using DisasmDiff.Engine;
using DisasmDiff.Engine.Analysis;
using DisasmDiff.Engine.Analysis.Aligning;
using DisasmDiff.Patterns.Matching;

namespace DisasmDiff.Rendering;

/// <summary>Writes single listings as text.</summary>
internal sealed class ListingView(Page page, ViewOptions options, Legend legend)
{
    /// <summary>Writes titles, code and figures. Each of <paramref name="named"/> is named beside its instruction.</summary>
    public void Write(MatchedListing matched, IEnumerable<RuleMatch> named, params IEnumerable<TextLine> titles)
    {
        var listing = matched.Listing;
        var column = new ListingColumn(listing, named, options.ShowBytes, legend);
        var width = page.Wraps ? page.Width : int.MaxValue;
        TextLine[] heading = [.. titles.SelectMany(title => title.Wrap(width, indent: 2))];
        var code = ListingLine.Of(listing)
            .SelectMany(line => column.DrawSource(line, width).Concat(column.Draw(line, default, width)))
            .ToArray();
        var rule = new TextLine(new string('─', Math.Min(page.Width, heading.Concat(code).Max(line => line.Width))), Ink.Frame);

        page.Write([.. heading, rule, .. code, rule]);
        page.WritePhrases(Figures.Sizes(listing));
        if (matched.Rules.Any())
            page.Write(new TextLine("rules ").Add(Figures.Rules(matched.Rules, listing)));
    }

    public void WriteFacts(IEnumerable<TextLine> facts)
    {
        foreach (var fact in facts)
            page.Write(fact, indent: 4);
    }

    public void WriteNotes(IEnumerable<string> notes)
    {
        foreach (var note in notes)
            page.Write(new TextLine("note: ", Ink.Notice).Add(note));
    }

    /// <summary>The JIT's own text, where it was asked for, as the JIT wrote it.</summary>
    public void WriteJitListing(Listing listing)
    {
        if (listing.JitListing is null)
            return;
        page.Write();
        page.Write($"The JIT's own listing on {listing.Target}:", Ink.Faint);
        page.Write(listing.JitListing.TrimEnd().ReplaceLineEndings("\n").Split('\n').Select(line => new TextLine(line)));
    }
}
