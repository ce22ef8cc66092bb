using DisasmDiff.Engine;

namespace DisasmDiff.Rendering;

/// <summary>Writes the methods that have no listing, grouped by reason.</summary>
internal static class SkippedView
{
    private const int MostReasons = 12;

    /// <summary>Past <paramref name="most"/> methods with one reason, the rest are only counted, as are rare reasons.</summary>
    public static void Write(Page page, IEnumerable<SkippedMethod> skipped, int targetCount, int most = int.MaxValue)
    {
        var reasons =
            skipped.GroupBy(method => method.Reason).OrderByDescending(reason => reason.DistinctBy(each => each.Method).Count());
        var shown = most == int.MaxValue ? int.MaxValue : MostReasons;
        foreach (var reason in reasons.Take(shown))
        {
            var methods = reason.GroupBy(method => method.Method, method => method.Target.ToString()).ToArray();
            var count = Figures.Count(methods.Length, "method");
            page.Write(new TextLine($"Skipped {count}: ", Ink.Notice).Add(reason.Key.ReplaceLineEndings(" ")));
            foreach (var targets in methods.Take(most))
            {
                var where = targets.Distinct().Count() >= targetCount ? "" : $" on {string.Join(", ", targets.Distinct())}";
                page.Write(new TextLine("  " + targets.Key).Add(where, Ink.Faint), indent: 6);
            }

            if (methods.Length > most)
                page.Write($"  and {Figures.Number(methods.Length - most)} more", Ink.Faint);
            page.Write();
        }

        if (reasons.Skip(shown).SelectMany(reason => reason).DistinctBy(method => method.Method).Count() is > 0 and var rest)
        {
            page.Write($"Skipped {Figures.Count(rest, "more method")} for other reasons, which --method or --format json gives.",
                Ink.Notice);
            page.Write();
        }
    }
}
