using DisasmDiff.Patterns.Flow;
using DisasmDiff.Patterns.Matching;

namespace DisasmDiff.Engine.Checking.Expectations;

/// <summary>A count, and the instructions that show it.</summary>
internal sealed record Tally(int Count, ImmutableArray<int> Instructions);

/// <summary>Something that can be counted in a listing, with its nouns for one and for many.</summary>
internal abstract record Measure(string One, string Many)
{
    public Scope Scope { get; init; } = Scope.Anywhere;

    /// <summary>The least that any method has.</summary>
    public virtual int Minimum => 0;

    public abstract Tally Take(Listing listing);

    /// <summary>False when the method has no code where it counts, so that any upper bound would hold.</summary>
    public virtual bool HasCodeInScope(Listing listing) => InScope(listing).Any();

    public string Describe(Bound bound) =>
        $"{bound} {(bound.Value == 1 ? One : Many)}{(Scope == Scope.Anywhere ? "" : $" {Scope}")}";

    protected IEnumerable<int> InScope(Listing listing) =>
        Enumerable.Range(0, listing.Instructions.Length).Where(i => Scope.Contains(listing.Flow, i));
}

internal sealed record MatchMeasure(Rule Rule) : Measure($"match of {Rule.Name}", $"matches of {Rule.Name}")
{
    public override Tally Take(Listing listing)
    {
        ImmutableArray<RuleMatch> matches = Rule.Match(listing.Flow, Scope);
        return new(matches.Length, [.. matches.SelectMany(match => match.Instructions)]);
    }
}

/// <summary>The bytes or the number of all instructions.</summary>
internal sealed record SizeMeasure(bool InBytes) : Measure(InBytes ? "byte" : "instruction", InBytes ? "bytes" : "instructions")
{
    public override int Minimum => Scope == Scope.Anywhere ? 1 : 0;

    public override Tally Take(Listing listing)
    {
        ImmutableArray<int> counted = [.. InScope(listing)];
        int count = InBytes ? counted.Sum(i => listing.Instructions[i].Bytes.Length) : counted.Length;
        return new(count, Scope == Scope.Anywhere ? [] : counted);
    }
}

internal sealed record PaddingMeasure() : Measure("byte of padding", "bytes of padding")
{
    public override Tally Take(Listing listing)
    {
        ImmutableArray<int> nops = [.. InScope(listing).Where(i => listing.Flow.RoleOf(i) == InstructionRole.Padding)];
        return new(nops.Sum(i => listing.Instructions[i].Bytes.Length), nops);
    }
}

internal sealed record LoopInstructionMeasure()
    : Measure("instruction in the innermost hot loops", "instructions in the innermost hot loops")
{
    public override Tally Take(Listing listing)
    {
        ImmutableArray<int> counted =
            [.. InScope(listing).Where(i => listing.Flow.BlockOf(i).Loop is { IsInnermost: true, IsHot: true })];
        return new(counted.Length, counted);
    }

    public override bool HasCodeInScope(Listing listing) => Take(listing).Count > 0;
}

/// <summary>Loops on the hot path; or only those whose first instruction is at a multiple of 32 bytes.</summary>
internal sealed record LoopMeasure(bool OnlyAligned)
    : Measure(OnlyAligned ? "aligned hot loop" : "hot loop", OnlyAligned ? "aligned hot loops" : "hot loops")
{
    private const int Alignment = 32;

    public override Tally Take(Listing listing)
    {
        ImmutableArray<int> tops =
        [
            .. from loop in listing.Flow.Loops
               let top = listing.Flow.Blocks[loop.Blocks[0]].Start
               where loop.IsHot && Scope.Contains(listing.Flow, listing.Flow.Blocks[loop.Header].Start)
               where !OnlyAligned || listing.Instructions[top].Offset % Alignment == 0
               select top,
        ];
        return new(tops.Length, tops);
    }
}
