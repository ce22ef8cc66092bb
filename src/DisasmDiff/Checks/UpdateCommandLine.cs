using System.CommandLine;
using System.CommandLine.Parsing;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Checking;

namespace DisasmDiff.Checks;

/// <summary>Spells the command that accepts a snippet's goldens, with the options of the run that found them wrong.</summary>
internal sealed class UpdateCommandLine(ParseResult parsed, CheckRequest request)
{
    private static readonly string[] LeftOut =
        ["--update", "--shard", "--format", "--output", "--width", "--color", "--full-diffs"];

    public string For(Snippet snippet, string flag = "--update")
    {
        // Under --expected, a golden's place depends on the folder that was named.
        var paths = request.ExpectedFolder is null || request.Paths.Count == 0
            ? [snippet.Project?.Name ?? snippet.Path]
            : request.Paths;
        var given = parsed.CommandResult.Children.OfType<OptionResult>()
            .Where(option => !option.Implicit && !LeftOut.Contains(option.Option.Name))
            .SelectMany(option => option.Tokens.Count == 0
                ? [option.Option.Name]
                : option.Tokens.SelectMany(value => new[] { option.Option.Name, value.Value }));
        return string.Join(' ', ["disasmdiff check", flag, .. paths.Concat(given).Select(ShellWords.Quote)]);
    }
}
