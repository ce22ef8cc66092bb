namespace DisasmDiff.Engine;

internal enum Tier
{
    /// <summary>Fully optimised at once, without a profile.</summary>
    FullOpts,
    Tier0,
    Tier1,
}

internal enum X64Decoder
{
    Iced,
    Capstone,
}

/// <summary>Which methods of an input to list, and how the runtime is to compile them.</summary>
internal sealed record ListOptions
{
    /// <summary>Globs over method names. None means every method.</summary>
    public ImmutableArray<string> Methods { get; init; } = [];

    /// <summary>Metadata tokens of methods, which select in place of the globs.</summary>
    public ImmutableArray<int> Tokens { get; init; } = [];

    /// <summary>The one source file whose methods are wanted, as the PDB names it.</summary>
    public string? Document { get; init; }

    /// <summary>Type arguments for generic methods and types, each entry as in <c>int, string</c>.</summary>
    public ImmutableArray<string> Instantiations { get; init; } = [];

    public Tier Tier { get; init; }

    /// <summary>The method that runs until the hot methods reach Tier-1, in place of the entry point.</summary>
    public string? Warmup { get; init; }

    public bool RunStaticConstructors { get; init; } = true;

    /// <summary>Runtime switches, as environment variables.</summary>
    public ImmutableSortedDictionary<string, string> Switches { get; init; } = ImmutableSortedDictionary<string, string>.Empty;

    public X64Decoder Decoder { get; init; }

    public bool WithJitListing { get; init; }

    public bool WithSource { get; init; }

    /// <summary>False takes the code from the JIT again, even if an earlier command has kept it.</summary>
    public bool UseCache { get; init; } = true;

    /// <summary>The limit for each step in the probe: one static constructor, one method, or the Tier-1 warm-up.</summary>
    public TimeSpan Timeout { get; init; } = TimeSpan.FromSeconds(30);
}
