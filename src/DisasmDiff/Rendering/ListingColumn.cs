using System.Globalization;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Analysis.Aligning;
using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Rendering;

/// <summary>How a line's text is coloured: all of it in one ink or by its syntax, and its changed parts in another.</summary>
internal readonly record struct LineInks(Ink? Whole = null, Ink Changed = Ink.Plain)
{
    public static LineInks Of(RowKind kind, bool isBefore) => kind switch
    {
        RowKind.Same or RowKind.Beside => default,
        RowKind.Registers or RowKind.Retargeted => new(null, Ink.RenamedPart),
        RowKind.Changed => new(null, isBefore ? Ink.RemovedPart : Ink.AddedPart),
        _ => isBefore ? new(Ink.Removed, Ink.Removed) : new(Ink.Added, Ink.Added),
    };
}

/// <summary>
/// Draws one listing's lines: a gutter with heat, offset, structure mark, loop bars and label, then the instruction.
/// </summary>
internal sealed record ListingColumn
{
    private const int MnemonicWidth = 7;

    private readonly Legend legend;
    private readonly LoopBars bars;
    private readonly Heat heat;
    private readonly ILookup<int, Rule> rulesAt;

    /// <summary>Each of <paramref name="named"/> is named beside its first instruction.</summary>
    public ListingColumn(Listing listing, IEnumerable<RuleMatch> named, bool showBytes, Legend legend)
    {
        this.legend = legend;
        bars = new LoopBars(listing.Flow);
        heat = new Heat(listing);
        HeatWidth = heat.Width;
        rulesAt = named.ToLookup(match => match.Instructions[0], match => match.Rule);
        OffsetWidth = Math.Max(2, Hex(listing.Instructions[^1].Offset).Length);
        BytesWidth = showBytes ? (listing.Instructions.Max(instruction => instruction.Bytes.Length) * 2) + 1 : 0;
        BarsWidth = bars.Width == 0 ? 0 : bars.Width + 1;
        LabelWidth = listing.Instructions.Max(instruction => instruction.Label?.Length + 2) ?? 0;
    }

    public int GutterWidth => PlaceWidth + 3 + BarsWidth + LabelWidth;

    private int PlaceWidth => HeatWidth + OffsetWidth + BytesWidth;

    private int HeatWidth { get; init; }

    private int OffsetWidth { get; init; }

    private int BytesWidth { get; init; }

    private int BarsWidth { get; init; }

    private int LabelWidth { get; init; }

    /// <summary>With each part of its gutter as wide as the other's, for lines of both to stand in one column.</summary>
    public ListingColumn AlignedWith(ListingColumn other) => this with
    {
        HeatWidth = Math.Max(HeatWidth, other.HeatWidth),
        OffsetWidth = Math.Max(OffsetWidth, other.OffsetWidth),
        BytesWidth = Math.Max(BytesWidth, other.BytesWidth),
        BarsWidth = Math.Max(BarsWidth, other.BarsWidth),
        LabelWidth = Math.Max(LabelWidth, other.LabelWidth),
    };

    /// <summary>A line's gutter and text. Only the text wraps, onto as many rows as it needs.</summary>
    public IEnumerable<TextLine> Draw(ListingLine line, LineInks inks = default, int width = int.MaxValue)
    {
        var last = line.Index + line.Count - 1;
        var (code, rules) = (Text(line, inks), RuleNames(line));

        // The rules are named below the listing too, so here they take only spare room.
        if (code.Width + rules.Width <= width - GutterWidth)
            code.Add(rules);
        var rows = code.Wrap(width - GutterWidth, MnemonicWidth + 1);
        for (int row = 0; row < rows.Count; row++)
            yield return (row == 0 ? Gutter(line, last) : Gap(line)).Add(rows[row]);
        if (BytesWidth == 0)
            yield break;
        foreach (var folded in line.Instructions.Skip(1))
            yield return heat.At(folded.Offset, HeatWidth).Add(Place(folded.Offset, folded.Bytes));
    }

    public IEnumerable<TextLine> DrawSource(ListingLine line, int width = int.MaxValue) =>
        line.Source is not { } source
            ? []
            : new TextLine($"// {source.Line}: {source.Text.Trim()}", Ink.Faint)
                .Wrap(width - GutterWidth, indent: 3)
                .Select(text => Gap(line.Index - 1).Add(text));

    /// <summary>A row with no instruction, where the loops around <paramref name="above"/> go on.</summary>
    public TextLine Gap(ListingLine? above) => Gap(above is null ? -1 : above.Index + above.Count - 1);

    /// <summary>The columns that a line needs, and those that it would like, with its rules and its source.</summary>
    public (int Needed, int Wanted) WidthOf(ListingLine line)
    {
        var needed = GutterWidth + Text(line, default).Width;
        return (needed, Math.Max(needed + RuleNames(line).Width, DrawSource(line).FirstOrDefault()?.Width ?? 0));
    }

    private TextLine Gap(int above) =>
        new TextLine().PadTo(PlaceWidth + 3).Add(bars.Below(above), Ink.Frame).PadTo(GutterWidth);

    private TextLine Gutter(ListingLine line, int last)
    {
        if (line.LoopDepth > 0)
            legend.Use('│');

        // An offset only where a block starts is what marks the blocks.
        var gutter = line.StartsBlock || BytesWidth > 0 ? Place(line.Offset, line.First.Bytes) : new TextLine();
        return heat.At(line.Offset, HeatWidth)
            .Add(gutter)
            .PadTo(PlaceWidth + 1)
            .Add(legend.Use(Legend.MarkOf(line)) + " ", Ink.Faint)
            .Add(bars.Beside(line.Index, last), Ink.Frame)
            .PadTo(GutterWidth - LabelWidth)
            .Add(line.Label is null ? "" : line.Label + ":", Ink.Label)
            .PadTo(GutterWidth);
    }

    private TextLine Place(int offset, ImmutableArray<byte> bytes) =>
        new(
            Hex(offset).PadLeft(OffsetWidth, '0') + (BytesWidth == 0 ? "" : " " + Convert.ToHexStringLower(bytes.AsSpan())),
            Ink.Faint);

    /// <summary>The instruction alone. With <paramref name="padded"/>, operands line up from row to row.</summary>
    public static TextLine Text(ListingLine line, LineInks inks, bool padded = true)
    {
        var text = new TextLine();
        var segments = line.Segments;
        foreach (var segment in segments)
        {
            text.Add(segment.Text, segment.IsChanged ? inks.Changed : inks.Whole ?? InkOf(segment.Kind));
            if (padded && segment.Kind == SegmentKind.Mnemonic && segments.Length > 1)
                text.PadTo(MnemonicWidth);
        }

        return text;
    }

    private TextLine RuleNames(ListingLine line)
    {
        if (line.Count == 1 && !rulesAt.Contains(line.Index))
            return new();

        var rules = Enumerable.Range(line.Index, line.Count).SelectMany(index => rulesAt[index]);
        var names = string.Join(", ", rules.Select(rule => rule.Name).Distinct());
        return names.Length == 0 ? new() : new TextLine("  ◂", Ink.Frame).Add($" {names}", Ink.Faint);
    }

    private static Ink InkOf(SegmentKind kind) => kind switch
    {
        SegmentKind.Mnemonic => Ink.Mnemonic,
        SegmentKind.Register => Ink.Register,
        SegmentKind.Immediate => Ink.Immediate,
        SegmentKind.Label => Ink.Label,
        SegmentKind.Symbol => Ink.Symbol,
        SegmentKind.Comment => Ink.Faint,
        _ => Ink.Plain,
    };

    private static string Hex(int offset) => offset.ToString("x", CultureInfo.InvariantCulture);
}
