using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Analysis.Aligning;

/// <summary>
/// Says how the two lines of each row differ. Labels and placeholders are judged by the whole alignment, not by name.
/// </summary>
internal sealed class LineComparer
{
    private readonly Dictionary<int, int> fromPlaces = [];
    private readonly Dictionary<int, int> toPlaces = [];
    private readonly OneToOne<Symbol> placeholders = new();

    /// <summary>
    /// A line's place is the number of paired rows above it, so a label that gains or loses an instruction below it
    /// hasn't moved, while one that an instruction was hoisted over has.
    /// </summary>
    public LineComparer(IEnumerable<(ListingLine? From, ListingLine? To)> rows)
    {
        var place = 0;
        foreach (var (from, to) in rows)
        {
            if (from is { Label: not null })
                fromPlaces[from.Offset] = place;
            if (to is { Label: not null })
                toPlaces[to.Offset] = place;
            if (from is not null && to is not null && from.First.Mnemonic == to.First.Mnemonic)
                place++;
        }
    }

    /// <summary>Call it row by row, in order: the first row that pairs two placeholders decides that they are the same.</summary>
    public AlignedRow Compare(ListingLine? from, ListingLine? to)
    {
        if (from is null || to is null)
            return new AlignedRow(from is null ? RowKind.Added : RowKind.Removed, from, to);

        if (AreSameWhereverTheyStand(from.First, to.First))
            return new AlignedRow(RowKind.Same, from, to);

        Segment[] before = [.. from.Segments], after = [.. to.Segments];
        SpellNamesakesExactly(before, after);
        var kind = RowKind.Same;
        if (before[0].Text != after[0].Text)
        {
            Mark(before.AsSpan(0, 1));
            Mark(after.AsSpan(0, 1));
            kind = RowKind.Replaced;
        }

        for (var operand = 0; operand <= Math.Max(before[^1].Operand, after[^1].Operand); operand++)
            kind = Combine(kind, CompareOperand(Part(before, operand), Part(after, operand)));

        return kind == RowKind.Same
            ? new AlignedRow(kind, from, to)
            : new AlignedRow(kind, Reprint(from, before), Reprint(to, after));
    }

    // Most rows are such, and need no printing.
    private static bool AreSameWhereverTheyStand(Instruction a, Instruction b) =>
        a is { Callee: null, Accessed: null, TableTargets.IsEmpty: true }
        && a.Operands.All(operand => operand is RegisterOperand or ImmediateOperand or MemoryOperand { Symbol: null })
        && a.Bytes.Length == b.Bytes.Length
        && a.HasSameParts(b);

    // Two things of one short name are told apart, and one thing under two short names is not.
    private static void SpellNamesakesExactly(Segment[] before, Segment[] after)
    {
        for (var i = 0; i < Math.Min(before.Length, after.Length); i++)
        {
            if ((before[i].Referent, after[i].Referent) is (Symbol a, Symbol b)
                && (a.Name == b.Name) != (a.Identity() == b.Identity()))
            {
                before[i] = before[i] with { Text = before[i].Text.Replace(a.Name, a.Identity(), StringComparison.Ordinal) };
                after[i] = after[i] with { Text = after[i].Text.Replace(b.Name, b.Identity(), StringComparison.Ordinal) };
            }
        }
    }

    private static ListingLine Reprint(ListingLine line, Segment[] segments) => line with { Segments = [.. segments] };

    private RowKind CompareOperand(Span<Segment> before, Span<Segment> after)
    {
        if (!HaveSameForm(before, after))
        {
            Mark(before);
            Mark(after);
            return RowKind.Changed;
        }

        var kind = RowKind.Same;
        for (var i = 0; i < before.Length; i++)
        {
            var difference = Difference(before[i], after[i]);
            if (difference == RowKind.Same)
                continue;
            Mark(before.Slice(i, 1));
            Mark(after.Slice(i, 1));
            kind = Combine(kind, difference);
        }

        return kind;
    }

    private RowKind Difference(Segment before, Segment after) => (before.Referent, after.Referent) switch
    {
        (LabelOperand a, LabelOperand b) =>
            fromPlaces.GetValueOrDefault(a.Offset, ~a.Offset) == toPlaces.GetValueOrDefault(b.Offset, ~b.Offset)
                ? RowKind.Same
                : RowKind.Retargeted,
        (Symbol { Kind: SymbolKind.Placeholder } a, Symbol { Kind: SymbolKind.Placeholder } b) =>
            placeholders.TryPair(a, b) ? RowKind.Same : RowKind.Changed,
        _ when before.Text == after.Text => RowKind.Same,
        (Register a, Register b) when a.Kind == b.Kind && a.Bits == b.Bits => RowKind.Registers,
        _ => RowKind.Changed,
    };

    private static RowKind Combine(RowKind a, RowKind b) =>
        (a, b) is (RowKind.Registers, RowKind.Retargeted) or (RowKind.Retargeted, RowKind.Registers) ? RowKind.Changed
        : a > b ? a
        : b;

    private static bool HaveSameForm(Span<Segment> before, Span<Segment> after)
    {
        if (before.Length != after.Length)
            return false;
        for (var i = 0; i < before.Length; i++)
        {
            if ((before[i].Kind == SegmentKind.Punctuation) != (after[i].Kind == SegmentKind.Punctuation))
                return false;
        }

        return true;
    }

    private static Span<Segment> Part(Segment[] segments, int operand)
    {
        var start = 0;
        while (start < segments.Length && segments[start].Operand != operand)
            start++;
        var end = start;
        while (end < segments.Length && segments[end].Operand == operand)
            end++;
        return segments.AsSpan(start..end);
    }

    private static void Mark(Span<Segment> segments)
    {
        foreach (ref var segment in segments)
            segment = segment with { IsChanged = true };
    }
}
