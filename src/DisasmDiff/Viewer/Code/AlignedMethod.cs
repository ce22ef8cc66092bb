using DisasmDiff.Engine;
using DisasmDiff.Engine.Analysis.Aligning;

namespace DisasmDiff.Viewer.Code;

/// <summary>A method that was aligned once, to be scrolled and searched many times.</summary>
internal sealed class AlignedMethod
{
    public AlignedMethod(MethodDiff method)
    {
        Method = method;
        Diff = method.Align();
        Sides = [new(method, Diff.Rows, isBefore: true), new(method, Diff.Rows, isBefore: false)];
        Changes = [.. Enumerable.Range(0, Diff.Rows.Length).Where(row => IsChanged(row) && (row == 0 || !IsChanged(row - 1)))];
    }

    public MethodDiff Method { get; }

    public ListingDiff Diff { get; }

    /// <summary>Left, then right.</summary>
    public ImmutableArray<CodeSide> Sides { get; }

    /// <summary>The first row of each run of rows that differ.</summary>
    public ImmutableArray<int> Changes { get; }

    /// <summary>
    /// The row that holds what <paramref name="row"/> held in an earlier load of this method, or the nearest above it.
    /// </summary>
    public int RowLike(AlignedMethod earlier, int row)
    {
        var side = earlier.Sides[1].Lines[row] is not null && Sides[1].Matched is not null ? 1 : 0;
        if (earlier.Sides[side].Lines[row] is not { } line || Sides[side].Matched is not { } now)
            return Math.Min(row, Diff.Rows.Length - 1);

        var counterpart = ListingDiff.Of(line.Listing, now.Listing).Rows
            .Select(pair => (Before: pair.From?.Index, After: pair.To))
            .Reverse()
            .SkipWhile(pair => pair.Before != line.Index)
            .FirstOrDefault(pair => pair.After is not null);
        return Sides[side].RowAt(counterpart.After?.Offset ?? 0) ?? 0;
    }

    private bool IsChanged(int row) => Diff.Rows[row].Kind != RowKind.Same;
}
