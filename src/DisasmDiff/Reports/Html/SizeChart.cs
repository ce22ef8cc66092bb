using DisasmDiff.Engine.Diffing;
using DisasmDiff.Rendering;

namespace DisasmDiff.Reports.Html;

/// <summary>A version in a chart. <paramref name="Bytes"/> is null where there is no code.</summary>
internal sealed record Bar(string Label, long? Bytes);

/// <summary>Writes code size by version as bars that start at zero, each with its size and its change in figures.</summary>
internal static class SizeChart
{
    private const int Step = 72;
    private const int BarWidth = 40;
    private const int Baseline = 108;
    private const int Tallest = 76;
    private const int Height = 128;

    public static void WriteChart(this HtmlWriter html, TextLine caption, IReadOnlyList<Bar> bars)
    {
        var most = Math.Max(1, bars.Max(bar => bar.Bytes) ?? 0);
        var description = string.Join(", ", bars.Select(bar => $"{bar.Label}: {(bar.Bytes is { } bytes ? Figures.Count(bytes, "byte") : "none")}"));
        html.Write($"<figure><svg class=chart role=img width={bars.Count * Step} height={Height} aria-label=\"{description}\">");
        long? previous = null;
        foreach (var (index, bar) in bars.Index())
        {
            var middle = (index * Step) + (Step / 2);
            var height = bar.Bytes is > 0 and var size ? Math.Max(1, size * Tallest / most) : 0;
            var change = bar.Bytes - previous ?? 0;
            var trend = change switch { < 0 => "down", > 0 => "up", _ => "flat" };
            html.Write($"<g class={trend}><rect x={middle - (BarWidth / 2)} y={Baseline - height} width={BarWidth} height={height} rx=2></rect>");
            html.Write($"<text x={middle} y={Baseline - height - 5}>{(bar.Bytes is { } bytes ? Figures.Number(bytes) : "n/a")}</text>");
            html.Write($"<text class=change x={middle} y={Baseline - height - 19}>{(change == 0 ? "" : Reasons.Signed(change))}</text>");
            html.Write($"<text class=version x={middle} y={Height - 4}>{bar.Label}</text></g>");
            previous = bar.Bytes ?? previous;
        }

        html.Write($"<path d=\"M0 {Baseline}.5h{bars.Count * Step}\"></path></svg><figcaption>{caption}</figcaption></figure>");
    }

    public static void WriteChart(this HtmlWriter html, TextLine caption, TargetHistory history, IEnumerable<MethodHistory> methods) =>
        html.WriteChart(caption, [.. history.Columns.Select((column, index) => new Bar(
            column.Target.Runtime.Exact,
            methods.Any(method => method.Steps[index] is not null) ? methods.Sum(method => (long)(method.Steps[index]?.Listing.Listing.Bytes ?? 0)) : null))]);
}
