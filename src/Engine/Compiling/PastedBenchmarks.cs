using System.Text.RegularExpressions;

namespace DisasmDiff.Engine.Compiling;

/// <summary>Knows a benchmark that was pasted without its project.</summary>
internal static partial class PastedBenchmarks
{
    public const string PackageId = "BenchmarkDotNet", PackageVersion = "0.15.8";

    public static bool AreIn(IReadOnlyList<SourceFile> files) =>
        files.Any(file => file.Text.Contains("Benchmark", StringComparison.Ordinal) && Use().IsMatch(file.Text))
        && !files.Any(file => file.Text.Contains("class BenchmarkAttribute", StringComparison.Ordinal));

    [GeneratedRegex(
        @"^\s*((global\s+)?using\s+BenchmarkDotNet\.|\[(BenchmarkDotNet\.Attributes\.)?Benchmark\b)", RegexOptions.Multiline)]
    private static partial Regex Use();
}
