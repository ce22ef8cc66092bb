using System.Globalization;
using DisasmDiff.Engine;

namespace DisasmDiff.Rendering;

/// <summary>The column that says how often each instruction ran, in all of a listing's runs together.</summary>
internal sealed class Heat
{
    private readonly Dictionary<int, long> hits;
    private readonly long most;

    public Heat(Listing? listing)
    {
        hits = (listing?.Runs ?? []).SelectMany(run => run.Hits).AggregateBy(hit => hit.Key, 0L, (sum, hit) => sum + hit.Value)
            .ToDictionary();
        most = hits.Values.DefaultIfEmpty().Max();
        Width = hits.Count == 0 ? 0 : hits.Values.Max(count => Text(count).Length) + 1;
    }

    /// <summary>With the space after it. Zero for a listing with no run.</summary>
    public int Width { get; }

    public TextLine At(int offset, int width)
    {
        long count = hits.GetValueOrDefault(offset);
        Ink ink = count <= 1 ? Ink.Faint : count * 2 >= most ? Ink.Notice : Ink.Plain;
        return Width == 0
            ? new TextLine().PadTo(width)
            : new TextLine(count == 0 ? "." : Text(count), ink).RightAligned(width - 1).Add(" ");
    }

    private static string Text(long count) => count.ToString(CultureInfo.InvariantCulture);
}
