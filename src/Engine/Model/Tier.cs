namespace DisasmDiff.Engine;

/// <summary>How far the JIT optimises.</summary>
public enum Tier
{
    /// <summary>Fully optimised at once, without a profile.</summary>
    FullOpts,

    /// <summary>What runs first.</summary>
    Tier0,

    /// <summary>What a hot method ends as. The input's entry point is run until it gets there.</summary>
    Tier1,

    /// <summary>
    /// Optimised code that takes over a running Tier-0 method at a loop. It is listed with Tier-1, and cannot be asked for.
    /// </summary>
    Osr,
}
