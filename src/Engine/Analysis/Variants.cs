using DisasmDiff.Engine.Storage;
using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Patterns.Rules;

namespace DisasmDiff.Engine.Analysis;

/// <summary>Compares methods of one input with a baseline among them.</summary>
/// <param name="Globs">One that the user wrote, or one for each benchmark class that has a baseline.</param>
/// <param name="AreBenchmarks">True compares only benchmarks, each with the baseline of its own class.</param>
internal sealed record Variants(ImmutableArray<string> Globs, bool AreBenchmarks = false)
{
    /// <summary>By a benchmark's name. They choose among the baselines of a class that has several.</summary>
    public ILookup<string, string>? Categories { get; init; }

    /// <summary>The same choice, with the baselines in it.</summary>
    public ListOptions Including(ListOptions options) => options with
    {
        Methods = options.Methods.Globs.IsEmpty
            ? options.Methods
            : options.Methods with { Globs = options.Methods.Globs.AddRange(Globs) },
        Run = options.Run is null || AreBenchmarks ? options.Run : options.Run with { Baseline = Globs[0] },
    };

    public TargetDiff Compare(TargetListings all, RuleSet rules, Judge judge)
    {
        // A name also selects the lambdas and local functions inside that method.
        Listing[] baselines = [.. Globs.Select(glob => Find(glob, all))];
        var pairs = all.Listings
            .Where(listing => !baselines.Any(baseline => listing.Method.StartsWith(baseline.Method, StringComparison.Ordinal)))
            .Where(listing => !AreBenchmarks || !listing.NotRun.Any(RunOptions.NeverRunAlone.Contains))
            .Select(listing => (From: BaselineOf(listing, baselines), To: listing))
            .ToList();
        var alone = pairs.Where(pair => pair.From is null && Categories?.Contains(pair.To.Method) == true)
            .Select(pair => new SkippedMethod(all.Target, pair.To.Method, "its class or category has no baseline.")).ToList();
        pairs.RemoveAll(pair => pair.From is null);
        if (pairs.Count == 0)
            throw new DisasmDiffException($"There is no other method to compare with the baseline {baselines[0].Method}.");

        var matched = MatchedListing.Among(all, rules);
        var methods = Concurrently.Map(pairs, pair => new MethodDiff(matched(pair.From!), matched(pair.To), judge));
        return new(all.Target, all.Target, [.. methods], [.. all.Skipped, .. alone]);
    }

    private Listing? BaselineOf(Listing listing, Listing[] baselines)
    {
        Listing[] own = Array.FindAll(baselines, each => !AreBenchmarks || ClassOf(each) == ClassOf(listing));
        return own.Length > 1 && Categories is not null
            ? Array.Find(own, each => Categories[each.Method].SequenceEqual(Categories[listing.Method]))
            : own.FirstOrDefault();
    }

    private static string ClassOf(Listing listing) =>
        string.Join('.', new MethodId(listing.Method).Parts.SkipLast(1).Select(part => part.Name));

    private static Listing Find(string glob, TargetListings all)
    {
        Listing[] found = [.. all.Listings.Where(listing => new NameGlob(glob, ignoresSpaces: true).FitsMethod(listing.Method))];
        string Names(IEnumerable<Listing> listings) =>
            string.Concat(listings.Take(20).Select(listing => "\n  " + listing.Method));
        return found switch
        {
            [var only] => only,
            [] => throw new DisasmDiffException(
                $"--baseline '{glob}' names no method with a listing. The methods are:{Names(all.Listings)}"),
            _ => throw new DisasmDiffException(
                $"--baseline '{glob}' names {found.Length} methods. Write one of these:{Names(found)}"),
        };
    }
}
