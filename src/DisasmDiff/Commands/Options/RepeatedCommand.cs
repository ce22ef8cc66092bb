using System.CommandLine;
using System.CommandLine.Parsing;
using DisasmDiff.Engine;

namespace DisasmDiff.Commands.Options;

/// <summary>Spells the <c>diff</c> that compares the same two sides as a command line does, for a message to suggest.</summary>
internal static class RepeatedCommand
{
    private static readonly string[] AboutTheSides =
    [
        "-e", "--from", "--to", "--base", "--baseline", "--arch", "--with", "--reference", "--instantiate", "--tier",
        "--warmup", "--no-static-constructors", "--env", "--from-env", "--to-env", "--property", "--machine",
    ];

    public static string Of(ParseResult parsed)
    {
        IEnumerable<string> words = parsed.CommandResult.Children.SelectMany(child => child switch
        {
            ArgumentResult inputs =>
                inputs.Tokens.SkipLast(DriverOptions.ArgumentsOf(parsed).Length).Select(token => token.Value),
            OptionResult { Implicit: false, Option: var option } given when IsAboutTheSides(option) =>
                given.Tokens.Count == 0 ? [option.Name] : given.Tokens.SelectMany(token => new[] { option.Name, token.Value }),
            _ => [],
        });
        return string.Join(' ', ["disasmdiff diff", .. words.Select(ShellWords.Quote)]);
    }

    private static bool IsAboutTheSides(Option option) => AboutTheSides.Intersect([option.Name, .. option.Aliases]).Any();
}
