namespace DisasmDiff.Engine;

/// <summary>What a method's diff amounts to.</summary>
public enum Verdict
{
    /// <summary>
    /// A run is slower. With no run: the hot path has a new cost, a hot loop is longer or costlier, or it grew past the user's
    /// threshold.
    /// </summary>
    Regressed,

    /// <summary>
    /// A run is faster. With no run: a hot cost is gone, a hot loop is shorter, it shrank, or it gained an improvement without
    /// growing.
    /// </summary>
    Improved,

    /// <summary>Larger, with no other sign of being slower.</summary>
    Grew,

    /// <summary>Larger only by padding or by the longer call sequence.</summary>
    Overhead,

    /// <summary>Other code, no better and no worse.</summary>
    Neutral,

    /// <summary>The same code.</summary>
    Same,

    /// <summary>Only the side after has it.</summary>
    Added,

    /// <summary>Only the side before has it.</summary>
    Removed,

    /// <summary>The evidence points both ways, as when one run is faster and another slower.</summary>
    Unclear,
}
