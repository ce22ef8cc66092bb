using DisasmDiff.Engine.Analysis.Aligning;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Checking.Goldens;

/// <summary>Two lines that share a row of a mismatch's diff. A side with no line in the row is null.</summary>
internal readonly record struct GoldenRow(string? Expected, string? Actual)
{
    public bool IsSame => Expected == Actual;
}

/// <summary>A method whose listing differs from its golden in one way, on one CPU and a run of versions.</summary>
/// <param name="Path">The golden file.</param>
/// <param name="Arch">That file's architecture.</param>
/// <param name="Cpu">As <see cref="GoldenKey.CpuOf"/> gives it.</param>
/// <param name="Versions">The major versions.</param>
/// <param name="Method">As the golden names it.</param>
/// <param name="Expected">The golden's text; null when it has none.</param>
/// <param name="Actual">The text now; null when the method or the target is gone.</param>
internal sealed record GoldenMismatch(
    string Path, Arch Arch, string Cpu, VersionRange Versions, string Method, string? Expected, string? Actual)
{
    /// <summary>What may explain it, a sentence each: another provenance, or a damaged file.</summary>
    public ImmutableArray<string> Notes { get; init; } = [];

    /// <summary>True when it is accepted together with all that its file has in an older format.</summary>
    public bool RenewsFormat { get; init; }

    public string Title => $"{Method} on {Arch.Name()}@{Cpu} {Versions}";

    /// <summary>The end of a sentence that starts with the title.</summary>
    public string Problem =>
        Expected is null ? "has no golden" : Actual is null ? "has a golden but is no longer listed" : "differs from its golden";

    public IEnumerable<GoldenKey> Keys =>
        Enumerable.Range(Versions.First, Versions.Last!.Value - Versions.First + 1)
            .Select(major => new GoldenKey(Method, Cpu, major));

    /// <summary>Every line of both sides, aligned, and indented as in the file.</summary>
    public ImmutableArray<GoldenRow> Align()
    {
        static string[] Lines(string? text) => text is null ? [] : [.. text.Split('\n').Select(GoldenWriter.Indented)];
        var (expected, actual) = (Lines(Expected), Lines(Actual));
        return
        [
            .. Aligner.Align(expected.Select(Likeness.OfLine), actual.Select(Likeness.OfLine))
                .Select(pair => new GoldenRow(
                    pair.From is { } from ? expected[from] : null, pair.To is { } to ? actual[to] : null)),
        ];
    }
}
