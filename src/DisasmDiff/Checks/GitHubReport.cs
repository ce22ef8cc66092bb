using System.Globalization;
using System.Text.RegularExpressions;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Checking;
using DisasmDiff.Output;

namespace DisasmDiff.Checks;

/// <summary>Writes workflow commands, which GitHub Actions shows at the lines that they are about.</summary>
/// <param name="output">Takes the commands.</param>
/// <param name="workspace">The root of the checkout, from which GitHub wants paths. Without it, the current folder.</param>
internal sealed class GitHubReport(TextWriter output, string? workspace)
{
    public void Write(CheckResult result, CheckText text)
    {
        foreach (var snippet in result.Snippets)
        {
            var path = snippet.Snippet.Path;
            foreach (var outcome in snippet.Outcomes.Where(outcome => !outcome.Passed))
                Annotate("error", path, outcome.Expectation.Directive.Position.Line, "Expectation failed", outcome.FailureText);
            if (!snippet.Mismatches.IsEmpty)
                Annotate("error", path, LineOfFirstMismatch(snippet), "Golden differs", string.Join('\n', text.Goldens(snippet)));
            if (snippet.Error is { } error)
                Annotate("error", path, LineIn(error, path), "Cannot check", error);
            foreach (var notice in CheckText.Notices(snippet))
                Annotate("warning", path, null, "Listing", notice);
            foreach (var updated in CheckText.Updated(snippet))
                Annotate("notice", path, null, "Golden updated", updated);
        }

        foreach (var orphan in result.Orphans)
            Annotate("warning", orphan, null, "Orphan golden", CheckText.Orphan(orphan));
        output.WriteLine(CheckText.Summary(result));
    }

    private static int? LineIn(string error, string path) =>
        Regex.Match(error, Regex.Escape(path) + @"\(([0-9]{1,9}),") is { Success: true } match
            ? int.Parse(match.Groups[1].ValueSpan, CultureInfo.InvariantCulture)
            : null;

    private static int? LineOfFirstMismatch(SnippetResult snippet) =>
        snippet.Listings.SelectMany(listed => listed.Listings)
            .FirstOrDefault(listing => listing.Method == snippet.Mismatches[0].Method)?.Origin?.Position.Line;

    private void Annotate(string level, string path, int? line, string title, string message)
    {
        var file = Path.GetRelativePath(string.IsNullOrEmpty(workspace) ? "." : workspace, path)
            .Replace(Path.DirectorySeparatorChar, '/');
        var property = Escaped(file).Replace(":", "%3A").Replace(",", "%2C");
        output.WriteLine($"::{level} file={property},line={line ?? 1},title={title}::{Escaped(message)}");
    }

    private static string Escaped(string text) => TerminalText.Escape(text).Replace("%", "%25").Replace("\n", "%0A");
}
