namespace DisasmDiff.Engine;

/// <summary>A shipped runtime, or with <paramref name="LocalFolder"/> a locally built one.</summary>
internal sealed record RuntimeVersion(int Major, string Exact, string? LocalFolder = null)
{
    /// <summary>What a bare major means. Pinned, so that goldens don't drift with each patch.</summary>
    public static ImmutableArray<RuntimeVersion> Pinned { get; } =
        [new(6, "6.0.36"), new(7, "7.0.20"), new(8, "8.0.31"), new(9, "9.0.20"), new(10, "10.0.12"), new(11, "11.0.0")];

    /// <summary>The pinned runtime of this major version, or else the next.</summary>
    public RuntimeVersion NearestPinned => Pinned.FirstOrDefault(pinned => pinned.Major >= Major) ?? Pinned[^1];

    public override string ToString() => LocalFolder is null ? Exact : $"{Exact}+{Path.GetFileName(LocalFolder)}";
}
