namespace DisasmDiff.Engine;

/// <summary>What a method's diff amounts to.</summary>
public enum Verdict
{
    /// <summary>It is slower, by a run or by its code; or it grew past the user's limit.</summary>
    Regressed,

    /// <summary>It is faster, by a run or by its code.</summary>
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

    /// <summary>The evidence points both ways, or the work moved into a call whose cost is not known.</summary>
    Unclear,
}
