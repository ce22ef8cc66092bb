using DisasmDiff.Patterns.Isa;
using DisasmDiff.Patterns.Matching;

namespace DisasmDiff.Engine.Checking.Expectations;

/// <summary>One of the comma-separated claims of an expectation.</summary>
internal abstract record Clause
{
    /// <summary>As it was written.</summary>
    public string Text { get; init; } = "";

    public bool NeedsLoopCycles { get; init; }
}

/// <summary>A claim about one listing. In a change it must hold on both sides.</summary>
internal abstract record ListingClause : Clause
{
    /// <summary>Null when it holds. <paramref name="neighbours"/> are all the input's listings on the same target.</summary>
    public abstract Finding? Check(Listing listing, TargetListings neighbours);
}

/// <summary>A claim about how two targets' listings of a method differ.</summary>
internal abstract record ChangeClause : Clause
{
    public abstract IEnumerable<Finding?> Check(Listing from, Listing to);
}

internal sealed record CountClause(Measure Measure, Bound Bound) : ListingClause
{
    public override Finding? Check(Listing listing, TargetListings neighbours)
    {
        // "No bounds check in a hot loop" must not go on passing once the loop has moved to another method.
        bool claimsNoCode = Bound == Bound.None && Measure is not MatchMeasure;
        string place = Measure.Scope == Scope.Anywhere ? Scope.HotLoop.ToString() : Measure.Scope.ToString();
        return Bound.Check(Measure, listing) ?? (claimsNoCode || Measure.HasCodeInScope(listing)
            ? null
            : new Finding(listing, $"the method has no code {place}, so this asserts nothing"));
    }
}

internal sealed record AlignedClause : ListingClause
{
    public override Finding? Check(Listing listing, TargetListings neighbours) =>
        listing.StartsAligned ? null : new Finding(listing, "the code doesn't start on a 32-byte boundary");
}

/// <summary>A count before and a count after: <c>gains</c>, <c>loses</c>, <c>bytes 24->20</c>.</summary>
internal sealed record CountChangeClause(Measure Measure, Bound Before, Bound After) : ChangeClause
{
    public override IEnumerable<Finding?> Check(Listing from, Listing to) =>
        [Before.Check(Measure, from, " before the change"), After.Check(Measure, to, " after the change")];
}

/// <summary>How a listing must stand to another: fewer, more or the same of a measure, or with no measure, in its code.</summary>
internal sealed record Relation(Comparison Comparison, Measure? Measure)
{
    public Finding? Check(Listing listing, Listing other, string otherName)
    {
        Finding? finding = Measure is null
            ? CompareCode(listing, other, otherName)
            : new Bound(Comparison, Measure.Take(other).Count).Check(Measure, listing, $" (the count in {otherName})");
        if (finding is null && Measure is not null && Comparison is not { Less: true, Greater: false })
            BlindSpots.RequireDecoded(Measure, other);
        return finding is null ? null : finding with { Other = other };
    }

    private static string? TextAt(Listing listing, int index) =>
        listing.Instructions.ElementAtOrDefault(index) is { } instruction
            ? InstructionPrinter.Text(listing.Target.Arch, instruction)
            : null;

    private Finding? CompareCode(Listing listing, Listing other, string otherName)
    {
        if (MethodDiff.HaveSameCode(listing, other))
            return Comparison.Equal ? null : new Finding(listing, $"the code is the same as in {otherName}");
        if (!Comparison.Equal)
            return null;

        int common =
            Enumerable.Range(0, listing.Instructions.Length).TakeWhile(i => TextAt(listing, i) == TextAt(other, i)).Count();
        if (TextAt(listing, common) == TextAt(other, common))
            return new Finding(listing, $"the instructions read as in {otherName}, but their encodings or labels differ");

        string Quote(Listing side) => TextAt(side, common) is { } text ? $"'{text}'" : "nothing";
        string difference = $"it has {Quote(listing)} where {otherName} has {Quote(other)}";
        return new Finding(listing, $"the code differs from instruction {common + 1} on: {difference}")
        {
            Marked = [Math.Min(common, listing.Instructions.Length - 1)],
        };
    }
}

/// <summary>The later listing against the earlier: <c>unchanged</c>, <c>fewer bytes</c>.</summary>
internal sealed record TrendClause(Relation Relation) : ChangeClause
{
    public override IEnumerable<Finding?> Check(Listing from, Listing to) => [Relation.Check(to, from, from.Target.ToString())];
}

/// <summary>A listing against another method's on the same target: <c>same code as Plain</c>.</summary>
internal sealed record MethodClause(Relation Relation, string Method) : ListingClause
{
    public override Finding? Check(Listing listing, TargetListings neighbours)
    {
        var glob = new NameGlob(Method, ignoresSpaces: true);
        Listing[] named = [.. neighbours.Listings.Where(each => glob.FitsMethod(each.Method))];
        Listing[] others = [.. named.Where(each => !ReferenceEquals(each, listing))];
        return others switch
        {
            [var other] => Relation.Check(listing, other, other.Method),
            [] when named.Length > 0 => new Finding(listing, $"'{Method}' is this method itself, so this asserts nothing"),
            [] when neighbours.Skipped.FirstOrDefault(each => glob.FitsMethod(each.Method)) is { } skipped =>
                new Finding(listing, $"{skipped.Method} has no listing: {skipped.Reason.TrimEnd('.')}"),
            [] => new Finding(listing, $"there is no method '{Method}'; the methods are {Names(neighbours.Listings)}"),
            _ => new Finding(listing, $"'{Method}' could be any of {Names(others)}; write one of those"),
        };
    }

    private static string Names(IReadOnlyCollection<Listing> listings)
    {
        const int Shown = 20;
        return string.Join(", ", listings.Take(Shown).Select(listing => listing.Method))
            + (listings.Count > Shown ? $" and {listings.Count - Shown} more" : "");
    }
}
