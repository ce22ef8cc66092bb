using System.Globalization;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Analysis;
using DisasmDiff.Patterns.Matching;

namespace DisasmDiff.Rendering;

/// <summary>The words and numbers that stand around a listing.</summary>
internal static class Figures
{
    public static string Number(long number) => number.ToString("#,0", CultureInfo.InvariantCulture);

    public static string Count(long number, string noun) => $"{Number(number)} {noun}{(number == 1 ? "" : "s")}";

    public static string Name(this Tier tier) => tier.ToString().ToLowerInvariant();

    /// <summary>Exactly where and how a listing was compiled, after the input's name when there are two.</summary>
    public static TextLine Title(Listing listing, string? input = null) => Title([listing], input);

    /// <summary>The same for several listings of one target, whose tiers may differ.</summary>
    public static TextLine Title(IReadOnlyList<Listing> listings, string? input = null) =>
        new TextLine(input is null ? "" : input + " ")
            .Add(listings[0].Target.ToString(), Ink.Heading)
            .Add($" ({Making(listings)})", Ink.Faint);

    public static string Making(params IReadOnlyList<Listing> listings) => listings[0].Target.Kind switch
    {
        CodeKind.Jit => string.Join(", ", listings.Select(listing => listing.Tier).Distinct().Order().Select(Name))
            + (listings[0].Emulated ? ", emulated" : ""),
        CodeKind.ReadyToRun => "ReadyToRun, not the JIT",
        _ => "Native AOT, not the JIT",
    };

    public static IEnumerable<TextLine> Sizes(Listing listing) => Metric.Shown
        .Where(metric => metric.Of(listing) > 0)
        .Select(metric => new TextLine($"{metric.Label} {Number(metric.Of(listing))}"));

    public static IEnumerable<TextLine> Sizes(Listing from, Listing to) => Metric.Shown
        .Where(metric => metric.Of(from) + metric.Of(to) > 0)
        .Select(metric => new TextLine(metric.Label + " ").Add(Change(metric.Of(from), metric.Of(to))));

    /// <summary><c>40 -> 24 (-16)</c></summary>
    public static TextLine Change(long from, long to) =>
        new TextLine($"{Number(from)} -> {Number(to)} (").Add(Difference(to - from)).Add(")");

    /// <summary><c>40 -> 24 (-16) -40.0%</c></summary>
    public static TextLine Total((long From, long To) total) => Change(total.From, total.To).Add(total.From == 0
        ? ""
        : ((double)(total.To - total.From) / total.From).ToString(" +0.0%; -0.0%; 0.0%", CultureInfo.InvariantCulture));

    public static TextLine Difference(long change) =>
        new(ChangeReasons.Signed(change), change switch { < 0 => Ink.Added, > 0 => Ink.Removed, _ => Ink.Plain });

    /// <summary>Rule names in the colour of good or bad news, which depends on whether they came or went.</summary>
    public static TextLine Rules(IEnumerable<Rule> rules, Listing where, bool present = true) =>
        rules.Select(rule => new TextLine(rule.LabelOn(where.Target.Arch), InkOf(rule, present))).Joined(", ");

    public static Ink InkOf(Rule rule, bool present) =>
        rule.Kind == RuleKind.Neutral ? Ink.Plain : (rule.Kind == RuleKind.Improvement) == present ? Ink.Added : Ink.Removed;
}
