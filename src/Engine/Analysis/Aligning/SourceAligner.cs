using DisasmDiff.Patterns.Flow;

namespace DisasmDiff.Engine.Analysis.Aligning;

/// <summary>
/// Sets code of two architectures side by side, by the C# line that it is for and the kind of place that it is in.
/// </summary>
internal static class SourceAligner
{
    public static ImmutableArray<AlignedRow> Align(Listing from, Listing to)
    {
        var (before, after) = (StretchesOf(from), StretchesOf(to));
        var rows = ImmutableArray.CreateBuilder<AlignedRow>();
        foreach (Pairing pair in Aligner.Align(before.Select(LikenessOf), after.Select(LikenessOf)))
        {
            Stretch? left = pair.From is { } i ? before[i] : null, right = pair.To is { } j ? after[j] : null;
            rows.AddRange(left?.Line == right?.Line ? Beside(left, right) : [.. Beside(left, null), .. Beside(null, right)]);
        }

        return rows.ToImmutable();
    }

    private static IEnumerable<AlignedRow> Beside(Stretch? left, Stretch? right) => Enumerable
        .Range(0, Math.Max(left?.Code.Count ?? 0, right?.Code.Count ?? 0))
        .Select(row => new AlignedRow(RowKind.Beside, left?.Code.ElementAtOrDefault(row), right?.Code.ElementAtOrDefault(row)));

    private static Likeness LikenessOf(Stretch stretch)
    {
        long whole = Likeness.Mix(Likeness.Mix(1, stretch.Line), stretch.Setting);
        return new(whole, whole, whole, stretch.Line) { Setting = stretch.Setting };
    }

    private static List<Stretch> StretchesOf(Listing listing)
    {
        List<Stretch> stretches = [];
        int number = 0;
        foreach (ListingLine line in ListingLine.Of(listing))
        {
            number = line.Source?.Line ?? number;
            int role = line.Role == InstructionRole.Padding ? 0 : (int)line.Role;
            int setting = (line.LoopDepth << 8) | ((int)line.Block.Kind << 4) | role;
            if (stretches is not [.., var last] || (last.Line, last.Setting) != (number, setting))
                stretches.Add(new(number, setting, []));
            stretches[^1].Code.Add(line);
        }

        return stretches;
    }

    /// <summary>Instructions in a row that are for one line, which is 0 where the source is not known.</summary>
    private sealed record Stretch(int Line, int Setting, List<ListingLine> Code);
}
