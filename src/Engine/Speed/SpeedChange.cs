namespace DisasmDiff.Engine.Speed;

internal enum Direction
{
    /// <summary>The two cost about the same.</summary>
    Even,
    Faster,
    Slower,

    /// <summary>It could be either.</summary>
    Unclear,
}

/// <summary>What code alone says about a change in speed.</summary>
/// <param name="Direction">What the evidence agrees on.</param>
/// <param name="Before">The cycles of the side before, with each loop taken a nominal number of times.</param>
/// <param name="After">The same for the side after.</param>
/// <param name="Reason">What the direction rests on.</param>
internal sealed record SpeedChange(Direction Direction, double Before, double After, string Reason)
{
    private const double Damping = 8;

    public static SpeedChange None { get; } = new(Direction.Even, 1, 1, "");

    /// <summary>True when it rests on a hot loop.</summary>
    public bool IsInLoop { get; init; }

    /// <summary>True when some evidence, however slight, says that the side after does less.</summary>
    public bool MayBeFaster { get; init; }

    public bool MayBeSlower { get; init; }

    /// <summary>
    /// How large the change is, whichever way it goes. A cycle or two is little, even in a method that takes no more.
    /// </summary>
    public double Effect => Math.Abs(Math.Log((After + Damping) / (Before + Damping)));

    public SpeedChange InDoubt(string reason) =>
        this with { Direction = Direction.Unclear, Reason = reason, MayBeFaster = true, MayBeSlower = true };
}
