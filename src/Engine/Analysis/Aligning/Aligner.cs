namespace DisasmDiff.Engine.Analysis.Aligning;

/// <summary>The indexes of two lines that share a row. A side with no line in the row is null.</summary>
internal readonly record struct Pairing(int? From, int? To);

/// <summary>
/// Aligns two sequences of lines so that the pairs are, in sum, as alike as can be. That takes quadratic time, so long
/// sequences are first cut at runs that occur once on each side, and what stays long is aligned a window at a time.
/// </summary>
internal sealed class Aligner
{
    private const int Window = 384;

    private static readonly (Func<Likeness, long> Level, int Length)[] AnchorPasses =
        [(line => line.Text, 6), (line => line.WithoutRegisters, 6), (line => line.Shape, 8), (line => line.Text, 1)];

    private readonly Likeness[] before;
    private readonly Likeness[] after;
    private readonly List<(int From, int To)> pairs = [];
    private ushort[] scores = [];

    private Aligner(IEnumerable<Likeness> from, IEnumerable<Likeness> to) => (before, after) = ([.. from], [.. to]);

    /// <summary>
    /// Every line of each side appears once, in order. Unlike lines that replace each other are paired by position.
    /// </summary>
    public static ImmutableArray<Pairing> Align(IEnumerable<Likeness> from, IEnumerable<Likeness> to)
    {
        var aligner = new Aligner(from, to);
        aligner.Align(0, aligner.before.Length, 0, aligner.after.Length, pass: 0);
        return aligner.Rows();
    }

    private void Align(int from, int fromEnd, int to, int toEnd, int pass)
    {
        while (from < fromEnd && to < toEnd && before[from].Text == after[to].Text)
            pairs.Add((from++, to++));
        var suffix = 0;
        while (from < fromEnd && to < toEnd && before[fromEnd - 1].Text == after[toEnd - 1].Text)
            (fromEnd, toEnd, suffix) = (fromEnd - 1, toEnd - 1, suffix + 1);

        if (IsSmall(fromEnd - from, toEnd - to) || pass == AnchorPasses.Length)
            AlignByWindows(from, fromEnd, to, toEnd);
        else
            AlignBetweenAnchors(from, fromEnd, to, toEnd, pass);

        for (var i = 0; i < suffix; i++)
            pairs.Add((fromEnd + i, toEnd + i));
    }

    private static bool IsSmall(int rows, int columns) => (long)rows * columns <= Window * Window;

    private void AlignBetweenAnchors(int from, int fromEnd, int to, int toEnd, int pass)
    {
        var (level, length) = AnchorPasses[pass];
        long[] Slice(Likeness[] lines, int start, int end) =>
            [.. new ArraySegment<Likeness>(lines, start, end - start).Select(level)];
        var (fromStart, toStart) = (from, to);
        foreach (var anchor in Anchors.Find(Slice(before, from, fromEnd), Slice(after, to, toEnd), length))
        {
            Align(from, fromStart + anchor.From, to, toStart + anchor.To, pass + 1);
            (from, to) = (fromStart + anchor.From, toStart + anchor.To);
            pairs.Add((from++, to++));
        }

        Align(from, fromEnd, to, toEnd, pass + 1);
    }

    private void AlignByWindows(int from, int fromEnd, int to, int toEnd)
    {
        while (from < fromEnd && to < toEnd)
        {
            var (rows, columns) = (fromEnd - from, toEnd - to);
            var isLast = IsSmall(rows, columns);
            if (!isLast)
                (rows, columns) = (Math.Min(rows, Window), Math.Min(columns, Window));

            // The far half of a window was aligned blind to what follows, so the next window does it again.
            var (down, across) = AlignWindow(from, rows, to, columns, reach: isLast ? int.MaxValue : Window / 2);
            (from, to) = (from + down, to + across);
        }
    }

    private (int Down, int Across) AlignWindow(int from, int rows, int to, int columns, int reach)
    {
        var stride = columns + 1;
        Score(before.AsSpan(from, rows), after.AsSpan(to, columns));

        var (i, j) = (0, 0);
        while (i < Math.Min(rows, reach) && j < Math.Min(columns, reach))
        {
            var cell = (i * stride) + j;
            var weight = before[from + i].WeightWith(after[to + j]);
            if (weight > 0 && scores[cell] == scores[cell + stride + 1] + weight)
                pairs.Add((from + i++, to + j++));
            else if (scores[cell] == scores[cell + stride + 1])
                (i, j) = (i + 1, j + 1);
            else if (scores[cell] == scores[cell + stride])
                i++;
            else
                j++;
        }

        return (i, j);
    }

    /// <summary>Fills in, for each two starting points, the best total weight of what follows them.</summary>
    private void Score(ReadOnlySpan<Likeness> from, ReadOnlySpan<Likeness> to)
    {
        var stride = to.Length + 1;
        if (scores.Length < (from.Length + 1) * stride)
            scores = new ushort[(from.Length + 1) * stride];
        scores.AsSpan(from.Length * stride, stride).Clear();

        for (var i = from.Length - 1; i >= 0; i--)
        {
            var row = scores.AsSpan(i * stride, stride);
            var below = scores.AsSpan((i + 1) * stride, stride);
            row[to.Length] = 0;
            for (var j = to.Length - 1; j >= 0; j--)
                row[j] = (ushort)Math.Max(Math.Max(below[j], row[j + 1]), below[j + 1] + from[i].WeightWith(to[j]));
        }
    }

    private ImmutableArray<Pairing> Rows()
    {
        var rows = ImmutableArray.CreateBuilder<Pairing>();
        var (from, to) = (0, 0);
        foreach (var pair in pairs.Append((From: before.Length, To: after.Length)))
        {
            while (from < pair.From || to < pair.To)
                rows.Add(new Pairing(from < pair.From ? from++ : null, to < pair.To ? to++ : null));
            if (from < before.Length)
                rows.Add(new Pairing(from++, to++));
        }

        return rows.ToImmutable();
    }
}
