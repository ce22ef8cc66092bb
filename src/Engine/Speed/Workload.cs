namespace DisasmDiff.Engine.Speed;

/// <summary>A callee whose time is not known.</summary>
/// <param name="Cost">The least that it takes.</param>
/// <param name="Most">The most calls of it on any path.</param>
/// <param name="IsCertain">True when every path calls it.</param>
internal sealed record UnknownCall(CallCost Cost, int Most, bool IsCertain);

/// <summary>A hot loop of a method or of an absorbed callee, and the work of one turn.</summary>
internal sealed record LoopWork(Listing Listing, HotLoop Shape, Workload Turn);

/// <summary>The work of one turn of a loop, or of one call of a method. Its figures leave out its inner loops.</summary>
internal sealed record Workload
{
    /// <summary>The cycles of the dearest path, which is the one that does the work.</summary>
    public required double Dearest { get; init; }

    /// <summary>The cycles of the cheapest path, such as an early return.</summary>
    public required double Cheapest { get; init; }

    /// <summary>Those of the dearest path.</summary>
    public required int Instructions { get; init; }

    /// <summary>The most branches on a path that could be predicted wrongly.</summary>
    public required int Choices { get; init; }

    /// <summary>By the callee's name.</summary>
    public required IReadOnlyDictionary<string, UnknownCall> Calls { get; init; }

    /// <summary>What its instructions do and whom they call, with how many of each there are.</summary>
    public required IReadOnlyDictionary<string, int> Operations { get; init; }

    /// <summary>The costly ones among those.</summary>
    public required IReadOnlySet<string> Heavy { get; init; }

    /// <summary>The names of the callees whose time may grow with a length that they are given.</summary>
    public required IReadOnlySet<string> Sized { get; init; }

    public required ImmutableArray<LoopWork> Loops { get; init; }

    public bool OnlyThrows => Operations.Count == 0;

    /// <summary>From 0 to 1: the share of their operations that the two have in common.</summary>
    public double LikenessTo(Workload other)
    {
        double common = Operations.Sum(each => Math.Min(each.Value, other.Operations.GetValueOrDefault(each.Key)));
        return common / Math.Max(1, Operations.Values.Sum() + other.Operations.Values.Sum() - common);
    }
}
