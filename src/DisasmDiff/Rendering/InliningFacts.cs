using DisasmDiff.Engine;

namespace DisasmDiff.Rendering;

/// <summary>Draws the JIT's decisions as a tree, in lines that keep their indentation.</summary>
internal static class InliningFacts
{
    public static IEnumerable<TextLine> Of(Listing listing, string side = "")
    {
        if (listing.Inlining is not { } decisions)
            return [];

        var calls = decisions.ToLookup(decision => decision.Caller);
        HashSet<string> drawn = [listing.Method], advised = [];
        IEnumerable<TextLine> Below(string caller, int depth) => calls[caller].SelectMany(decision => Branch(decision, depth));
        IEnumerable<TextLine> Branch(InlineDecision decision, int depth)
        {
            bool isInlined = decision.Refusal is null;
            var line =
                new TextLine().PadTo(2 * depth).Add(isInlined ? "inlined " : "called  ", isInlined ? Ink.Added : Ink.Notice)
                .Add(decision.Callee, Ink.Symbol).Add(decision.Calls > 1 ? $" x{decision.Calls}" : "", Ink.Faint);
            if (isInlined)
            {
                // The runtime does not say which copy of an inlinee a call is in, so its calls are drawn once for all.
                return drawn.Add(decision.Callee) ? [line, .. Below(decision.Callee, depth + 1)]
                    : [line.Add(calls.Contains(decision.Callee) ? ", as above" : "", Ink.Faint)];
            }

            line.Add($": it {decision.Meaning}");
            return decision.Remedy is { } remedy && advised.Add(remedy)
                ? [line, new TextLine().PadTo(2 * depth + "inlined ".Length).Add(remedy, Ink.Faint)]
                : [line];
        }

        var title = new TextLine($"inlining{side}", Ink.Heading);
        return decisions.IsEmpty
            ? [title.Add(listing.Tier == Tier.Tier0 ? ": none at Tier-0" : ": no call to decide on")]
            : [title, .. Below(listing.Method, 1)];
    }

    public static IEnumerable<TextLine> Of(MethodDiff method) => MethodFacts.Listings(method) switch
    {
        [{ Inlining: { } before } from, { Inlining: { } after } to] when !before.SequenceEqual(after) =>
            [.. Of(from, " before"), .. Of(to, " after")],
        var sides => Of(sides[^1]),
    };
}
