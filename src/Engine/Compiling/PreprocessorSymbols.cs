namespace DisasmDiff.Engine.Compiling;

internal static class PreprocessorSymbols
{
    private static readonly string[] CoreVersions = ["1_0", "1_1", "2_0", "2_1", "2_2", "3_0", "3_1"];

    /// <summary>What the SDK defines in a Release build for a major version.</summary>
    public static IEnumerable<string> For(int major) =>
    [
        "RELEASE", "TRACE", "NET", "NETCOREAPP", $"NET{major}_0",
        .. CoreVersions.Select(version => $"NETCOREAPP{version}_OR_GREATER"),
        .. Enumerable.Range(5, major - 4).Select(version => $"NET{version}_0_OR_GREATER"),
    ];
}
