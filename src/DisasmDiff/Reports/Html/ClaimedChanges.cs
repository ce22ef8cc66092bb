using DisasmDiff.Engine;
using DisasmDiff.Engine.Analysis;
using DisasmDiff.Engine.Checking;

namespace DisasmDiff.Reports.Html;

/// <summary>The diffs that a snippet's expectations are about.</summary>
internal static class ClaimedChanges
{
    /// <summary>In the order of the expectations.</summary>
    public static MethodDiff[] Of(SnippetResult snippet)
    {
        var listings = snippet.Listings.SelectMany(listed => listed.Listings).ToLookup(listing => listing.Target);
        var pairs =
            from outcome in snippet.Outcomes
            where outcome.Expectation.IsChange
            from assertion in outcome.Expectation.Assertions
            where assertion.From is not null
            let about = (Func<Listing, bool>)(listing => outcome.Expectation.IsAbout(listing.Method, listing.Origin))
            from pair in MethodPairing.Rows([.. listings[assertion.From!].Where(about)], [.. listings[assertion.To].Where(about)])
            where !pair.Contains(null)
            select (before: pair[0]!, after: pair[1]!);

        // A verdict weighs inlined callees, so it needs the other methods to agree with that of a diff.
        MatchedListing Matched(Listing listing) =>
            new(listing, snippet.Rules!) { Neighbours = listings[listing.Target].ToLookup(each => each.Method) };

        // A claim about two CPUs holds on many versions, and its first stands for them all.
        return
        [
            .. pairs
                .DistinctBy(pair => (pair.after.Method, WhatDiffers(pair.before.Target, pair.after.Target)))
                .Select(pair => new MethodDiff(Matched(pair.before), Matched(pair.after)))
                .Where(change => change.Status == DiffStatus.Changed),
        ];
    }

    /// <summary>Each method's story on each architecture, from the oldest version on.</summary>
    public static MethodDiff[] InOrder(MethodDiff[] changes) =>
    [
        .. changes.GroupBy(change => change.After!.Origin?.Group ?? (object)change.Method).SelectMany(method => method
            .OrderBy(change => change.After!.Target.Arch)
            .ThenBy(change => change.After!.Target.Runtime.Major)
            .ThenBy(change => change.Before!.Target.Runtime.Major)),
    ];

    private static string WhatDiffers(Target before, Target after) => (before.Runtime, before.Kind) == (after.Runtime, after.Kind)
        ? $"{before.Cpu.Name} {after.Cpu.Name}"
        : $"{before} {after}";
}
