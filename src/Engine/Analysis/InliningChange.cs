using DisasmDiff.Engine.Speed;

namespace DisasmDiff.Engine.Analysis;

/// <summary>How two sides of a method differ in what is inlined.</summary>
/// <param name="Absorbed">What the side after inlines, and the side before called.</param>
/// <param name="GivenUp">The reverse, each with the JIT's reason where that was asked for.</param>
/// <param name="Exists">Also true when inlining must have changed, but no callee can be named for sure.</param>
internal sealed record InliningChange(
    ImmutableArray<string> Absorbed, ImmutableArray<(string Callee, string? Reason)> GivenUp, bool Exists)
{
    public static InliningChange None { get; } = new([], [], false);

    public static InliningChange Between(MatchedListing from, MatchedListing to)
    {
        if ((from.Listing.Inlining, to.Listing.Inlining) is ({ } earlier, { } later))
            return Reported(earlier, later);
        if (from.Listing.IlHash != to.Listing.IlHash)
            return None;

        // The same IL has the same calls. But a framework method that comes or goes may be one that an inlinee now calls.
        static string[] OnlyIn(Listing side, Listing other) =>
        [
            .. Absorption.HotCalleesOf(side).Except(other.Instructions.Select(each => each.Callee?.Name).OfType<string>())
                .Intersect(
                    CallSequences.DirectCallsOf(side).Select(index => side.Instructions[index].Callee?.Name).OfType<string>()),
        ];

        string[] gone = OnlyIn(from.Listing, to.Listing), come = OnlyIn(to.Listing, from.Listing);
        bool IsOwn(string callee) => from.Neighbour(callee) is not null && to.Neighbour(callee) is not null;
        bool IsBehind(string callee, string[] callers, MatchedListing side) =>
            callers.Any(caller => side.Neighbour(caller) is not { } listing || Absorption.HotCalleesOf(listing).Contains(callee));

        return new(
            [.. gone.Where(callee => IsOwn(callee) && !IsBehind(callee, Array.FindAll(come, IsOwn), to))],
            [.. come.Where(callee => IsOwn(callee) && !IsBehind(callee, Array.FindAll(gone, IsOwn), from))
                .Select(callee => (callee, (string?)null))],
            gone.Length + come.Length > 0);
    }

    private static InliningChange Reported(ImmutableArray<InlineDecision> before, ImmutableArray<InlineDecision> after)
    {
        static IEnumerable<InlineDecision> RefusedOnlyIn(
            ImmutableArray<InlineDecision> side, ImmutableArray<InlineDecision> other) =>
            side.Where(decision => decision.Refusal is not null).DistinctBy(decision => decision.Callee)
                .IntersectBy(other.Where(decision => decision.Refusal is null).Select(each => each.Callee), each => each.Callee)
                .ExceptBy(other.Where(decision => decision.Refusal is not null).Select(each => each.Callee), each => each.Callee);

        ImmutableArray<string> absorbed = [.. RefusedOnlyIn(before, after).Select(decision => decision.Callee)];
        ImmutableArray<(string, string?)> givenUp =
            [.. RefusedOnlyIn(after, before).Select(each => (each.Callee, each.Meaning))];
        return new(absorbed, givenUp, absorbed.Length + givenUp.Length > 0);
    }
}
