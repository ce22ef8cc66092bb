using DisasmDiff.Patterns.Matching;

namespace DisasmDiff.Engine.Checking.Expectations;

/// <summary>What a count must be.</summary>
internal sealed record Bound(Comparison Comparison, int Value)
{
    public static readonly Bound None = Exactly(0);
    public static readonly Bound Some = new(Comparison.AtLeast, 1);

    public static Bound Exactly(int value) => new(Comparison.Same, value);

    public bool Admits(long count) => Comparison.Holds(count, Value);

    /// <summary>Null when the listing is within the bound. <paramref name="context"/> says where the bound comes from.</summary>
    public Finding? Check(Measure measure, Listing listing, string context = "")
    {
        Tally tally = measure.Take(listing);
        if (Admits(tally.Count))
        {
            if (!Comparison.Greater || tally.Count < Value)
                BlindSpots.RequireDecoded(measure, listing);
            return null;
        }

        string found = tally.Count == 0 ? "none" : $"{tally.Count}";
        NearMiss? nearMiss = measure is MatchMeasure matches && tally.Count == 0
            ? matches.Rule.FindNearMiss(listing.Flow, measure.Scope)
            : null;
        return new Finding(listing, $"expected {measure.Describe(this)}{context}, but found {found}")
        {
            Marked = tally.Instructions,
            NearMiss = nearMiss,
            Counted = measure,
        };
    }

    public override string ToString() => Comparison.Symbol switch
    {
        "=" => Value == 0 ? "no" : $"{Value}",
        "!=" => $"other than {Value}",
        "<" => $"fewer than {Value}",
        "<=" => $"at most {Value}",
        ">" => $"more than {Value}",
        _ => $"at least {Value}",
    };
}
