namespace DisasmDiff.Engine.Packages;

/// <summary>A NuGet package. <paramref name="Version"/> is exact and normalised: <c>13.0.1</c>.</summary>
internal sealed record PackageName(string Id, string Version)
{
    /// <summary>Where the .nupkg file lies, both on a server and in the global packages folder.</summary>
    public string ArchivePath => $"{Id}/{Version}/{Id}.{Version}.nupkg".ToLowerInvariant();

    public override string ToString() => $"{Id} {Version}";
}
