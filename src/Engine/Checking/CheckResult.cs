using DisasmDiff.Engine.Checking;

namespace DisasmDiff.Engine;

/// <summary>The outcome of a check.</summary>
public sealed class CheckResult
{
    internal CheckResult(ImmutableArray<SnippetResult> snippets, ImmutableArray<string> orphans) =>
        (Snippets, Orphans) = (snippets, orphans);

    /// <summary>True when every file could be checked, and all of its expectations and goldens hold.</summary>
    public bool Passed => Count(CheckStatus.Failed) + Count(CheckStatus.Error) == 0;

    /// <summary>A text for each failed expectation, each golden that differs and each file that was not checked.</summary>
    public IEnumerable<string> Problems => Snippets.SelectMany(ProblemsOf);

    /// <summary>In the order of their paths.</summary>
    internal ImmutableArray<SnippetResult> Snippets { get; }

    /// <summary>Goldens that no snippet has. They are looked for only in a full run.</summary>
    internal ImmutableArray<string> Orphans { get; }

    internal int Count(CheckStatus status) => Snippets.Count(snippet => snippet.Status == status);

    private static IEnumerable<string> ProblemsOf(SnippetResult snippet) =>
    [
        .. new[] { snippet.Error, snippet.Refusal }.OfType<string>(),
        .. snippet.Outcomes.Where(outcome => !outcome.Passed).Select(outcome => outcome.FailureText),
        .. snippet.Mismatches.Select(mismatch => $"{mismatch.Path}: {mismatch.Title} {mismatch.Problem}."),
    ];
}
