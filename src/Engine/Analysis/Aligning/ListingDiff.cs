namespace DisasmDiff.Engine.Analysis.Aligning;

/// <summary>Two listings as aligned rows: the model that every view of a diff draws.</summary>
/// <param name="Rows">Each side's lines, all of them and in order.</param>
/// <param name="Renames">
/// When one one-to-one mapping of registers explains every difference, that mapping. Otherwise empty.
/// </param>
internal sealed record ListingDiff(ImmutableArray<AlignedRow> Rows, ImmutableArray<RegisterRename> Renames)
{
    /// <summary>True when the instructions are the same and only the places that they branch to differ.</summary>
    public bool OnlyLabelsMoved =>
        Rows.Any(row => row.Kind == RowKind.Retargeted) && Rows.All(row => row.Kind is RowKind.Same or RowKind.Retargeted);

    /// <summary>A missing side makes every row added or removed.</summary>
    public static ListingDiff Of(Listing? from, Listing? to)
    {
        if (from is not null && to is not null && from.Target.Arch != to.Target.Arch)
            return new(SourceAligner.Align(from, to), []);

        var (before, after) = (from is null ? [] : ListingLine.Of(from), to is null ? [] : ListingLine.Of(to));
        var pairings = Aligner.Align(before.Select(Likeness.Of), after.Select(Likeness.Of));
        var pairs = pairings
            .Select(pair => (pair.From is { } i ? before[i] : null, pair.To is { } j ? after[j] : null))
            .ToArray();

        var comparer = new LineComparer(pairs);
        ImmutableArray<AlignedRow> rows = [.. pairs.Select(pair => comparer.Compare(pair.Item1, pair.Item2))];
        return new ListingDiff(rows, RegisterRename.Explaining(rows));
    }

    /// <summary>The runs of rows that differ, each with up to <paramref name="context"/> unchanged rows on either side.</summary>
    public IEnumerable<Range> Hunks(int context)
    {
        var (start, end) = (0, 0);
        for (var i = 0; i < Rows.Length; i++)
        {
            if (Rows[i].Kind == RowKind.Same)
                continue;

            // Folding a single row away would save nothing.
            if (i - context > end + 1)
            {
                if (end > start)
                    yield return start..end;
                start = i - context;
            }

            end = (long)i + context + 2 >= Rows.Length ? Rows.Length : i + context + 1;
        }

        if (end > start)
            yield return start..end;
    }
}
