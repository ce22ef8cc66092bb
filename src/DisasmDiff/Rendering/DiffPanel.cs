using DisasmDiff.Engine;
using DisasmDiff.Engine.Analysis;
using DisasmDiff.Engine.Analysis.Aligning;
using DisasmDiff.Patterns.Matching;

namespace DisasmDiff.Rendering;

/// <summary>The aligned rows of a method that both sides have, drawn side by side or unified.</summary>
internal sealed class DiffPanel
{
    private const int LongestUnfolded = 60;
    private const int DefaultContext = 5;
    private const int NarrowestForWrapping = 100;
    private const int NarrowestSide = 26;
    private const int DividerWidth = 3;

    private readonly ListingDiff diff;
    private readonly Legend legend;
    private readonly DiffLayout layout;
    private readonly Range[] hunks;
    private readonly Side fromSide;
    private readonly Side toSide;

    public DiffPanel(MethodDiff method, ListingDiff diff, (TextLine From, TextLine To) titles, ViewOptions options, Legend legend)
    {
        (this.diff, this.legend, layout) = (diff, legend, options.Layout);
        if (method.CrossesArchitectures && layout == DiffLayout.Auto)
            layout = DiffLayout.SideBySide;
        hunks = HunksOf(diff, options);
        ListingColumn Column(MatchedListing side, ImmutableArray<Rule> named) =>
            new(side.Listing, side.Matches.Where(match => named.Contains(match.Rule)), options.ShowBytes, legend);
        fromSide = new Side(titles.From, Column(method.From!, method.Lost), IsBefore: true);
        toSide = new Side(titles.To, Column(method.To!, method.Gained), IsBefore: false);
    }

    /// <summary>The runs of rows that are not folded away.</summary>
    public static Range[] HunksOf(ListingDiff diff, ViewOptions options)
    {
        var context = options.Context ?? (diff.Rows.Length > LongestUnfolded ? DefaultContext : int.MaxValue);
        return [.. diff.Hunks(context).DefaultIfEmpty(0..diff.Rows.Length)];
    }

    public IEnumerable<TextLine> Draw(Page page)
    {
        var (left, right) = (WidthOf(fromSide), WidthOf(toSide));
        var room = page.Width - DividerWidth;
        var fits = left.Needed + right.Needed <= room;
        var canWrap = page.Wraps && page.Width >= NarrowestForWrapping;
        if (layout == DiffLayout.Unified || (layout == DiffLayout.Auto && !fits && !canWrap))
            return Unified(page.Wraps ? page.Width : int.MaxValue);
        if (left.Wanted + right.Wanted <= room || !page.Wraps)
            return SideBySide(left.Wanted, right.Wanted);

        // Each side gets half, and what one can spare goes to the other: first for code, then for the rest.
        var (mine, theirs) = fits ? (left.Wanted, right.Wanted) : (left.Needed, right.Needed);
        var share = Math.Min(mine, Math.Max(room / 2, room - theirs));
        share = fits ? Math.Clamp(share, left.Needed, room - right.Needed) : share;
        return SideBySide(share, room - share);
    }

    private (int Needed, int Wanted) WidthOf(Side side)
    {
        var lines = hunks.SelectMany(hunk => diff.Rows[hunk]).Select(side.LineOf).OfType<ListingLine>();
        var widths = lines.Select(side.Column.WidthOf).Append((Needed: NarrowestSide, Wanted: side.Title.Width)).ToArray();
        return (widths.Max(width => width.Needed), widths.Max(width => Math.Max(width.Needed, width.Wanted)));
    }

    private IEnumerable<TextLine> SideBySide(int left, int right)
    {
        TextLine divider = new("│", Ink.Frame);
        void Join(List<TextLine> lines, TextLine[] before, TextLine mark, TextLine[] after, AlignedRow? above)
        {
            for (var i = 0; i < Math.Max(before.Length, after.Length); i++)
            {
                lines.Add(new TextLine().Add(i < before.Length ? before[i] : fromSide.Gap(above)).PadTo(left + 1)
                    .Add(i == 0 ? mark : divider).Add(" ").Add(i < after.Length ? after[i] : toSide.Gap(above)));
            }
        }

        TextLine Rule(char joint) => new(new string('─', left + 1) + joint + new string('─', right + 1), Ink.Frame);

        IEnumerable<TextLine> Hunk(ImmutableArray<AlignedRow> rows)
        {
            List<TextLine> lines = [];
            AlignedRow? latest = null;
            foreach (var row in rows)
            {
                Join(lines, [.. fromSide.Source(row, left)], divider, [.. toSide.Source(row, right)], latest);
                latest = row with { From = row.From ?? latest?.From, To = row.To ?? latest?.To };
                var mark = row.Kind is RowKind.Same or RowKind.Beside ? divider : Mark(row.Kind);
                Join(lines, [.. fromSide.Code(row, left)], mark, [.. toSide.Code(row, right)], latest);
            }

            return lines;
        }

        List<TextLine> titles = [];
        Join(titles, [.. fromSide.Title.Wrap(left)], divider, [.. toSide.Title.Wrap(right)], above: null);
        return [.. titles, Rule('┼'), .. Folded(Hunk), Rule('┴')];
    }

    private IEnumerable<TextLine> Unified(int width)
    {
        const int MarkWidth = 2;
        var before = fromSide with { Column = fromSide.Column.AlignedWith(toSide.Column) };
        var after = toSide with { Column = toSide.Column.AlignedWith(fromSide.Column) };
        IEnumerable<TextLine> Marked(RowKind kind, IEnumerable<TextLine> lines) =>
            lines.Select((line, i) => (i == 0 ? Mark(kind) : new()).PadTo(MarkWidth).Add(line));
        IEnumerable<TextLine> Lines(Side side, RowKind kind, AlignedRow row) =>
            [.. Marked(RowKind.Same, side.Source(row, width - MarkWidth)), .. Marked(kind, side.Code(row, width - MarkWidth))];

        IEnumerable<TextLine> Hunk(ImmutableArray<AlignedRow> rows)
        {
            List<TextLine> lines = [], added = [];
            foreach (var row in rows)
            {
                if (IsDrawnOnce(row))
                {
                    lines.AddRange([.. added, .. Lines(after, row.Kind, row)]);
                    added.Clear();
                    continue;
                }

                lines.AddRange(Lines(before, RowKind.Removed, row));
                added.AddRange(Lines(after, RowKind.Added, row));
            }

            return [.. lines, .. added];
        }

        return
        [
            .. new TextLine("--- ", Ink.Removed).Add(fromSide.Title).Wrap(width, indent: 4),
            .. new TextLine("+++ ", Ink.Added).Add(toSide.Title).Wrap(width, indent: 4),
            .. Folded(Hunk),
        ];
    }

    // A pure rename is stated once below the listing, so its rows need no twin. A label that comes or goes must show on both.
    private bool IsDrawnOnce(AlignedRow row) =>
        (row.Kind is RowKind.Same or RowKind.Retargeted || !diff.Renames.IsEmpty)
        && (row.From!.Label is null) == (row.To!.Label is null);

    private IEnumerable<TextLine> Folded(Func<ImmutableArray<AlignedRow>, IEnumerable<TextLine>> draw)
    {
        var end = 0;
        foreach (var hunk in hunks.Append(diff.Rows.Length..diff.Rows.Length))
        {
            if (diff.Rows[end..hunk.Start].Sum(row => row.To!.Count) is > 0 and var hidden)
                yield return new TextLine("⋯⋯⋯", Ink.Frame).Add($" {Figures.Count(hidden, "unchanged instruction")}", Ink.Faint);
            foreach (var line in draw(diff.Rows[hunk]))
                yield return line;
            end = hunk.End.Value;
        }
    }

    private TextLine Mark(RowKind kind) => new(legend.Use(Legend.MarkOf(kind)), Legend.InkOf(kind));

    private sealed record Side(TextLine Title, ListingColumn Column, bool IsBefore)
    {
        public ListingLine? LineOf(AlignedRow row) => IsBefore ? row.From : row.To;

        public TextLine Gap(AlignedRow? above) => above is { } row && LineOf(row) is { } line ? Column.Gap(line) : new();

        public IEnumerable<TextLine> Source(AlignedRow row, int width) =>
            LineOf(row) is { } line ? Column.DrawSource(line, width) : [];

        public IEnumerable<TextLine> Code(AlignedRow row, int width) =>
            LineOf(row) is { } line ? Column.Draw(line, LineInks.Of(row.Kind, IsBefore), width) : [];
    }
}
