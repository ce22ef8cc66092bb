using System.CommandLine;
using System.CommandLine.Parsing;

namespace DisasmDiff.Shell;

/// <summary>Says what is wrong with a command line, and what would be valid in its place.</summary>
internal static class UsageErrors
{
    public static string? Describe(ParseResult parsed)
    {
        if (parsed.Action is { ClearsParseErrors: true })
            return null;

        var command = parsed.CommandResult.Command;
        var help = $"See '{FullName(parsed.CommandResult)} --help'.";
        if (command.Subcommands.Count > 0)
        {
            var problem = parsed.UnmatchedTokens is [var word, ..] ? $"'{word}' is not a command." : "Name a command.";
            var names = command.Subcommands.Where(each => !each.Hidden).Select(each => each.Name);
            return $"{problem} The commands are {string.Join(", ", names)}. {help}";
        }

        if (UnknownOption(parsed) is { } unknown)
        {
            var options = command.Options.Where(option => !option.Hidden)
                .Select(option => option.Name)
                .Order(StringComparer.Ordinal);
            return $"Unknown option '{unknown}'. The options of {command.Name} are {string.Join(", ", options)}. {help}";
        }

        return parsed.Errors is [var error, ..] ? $"{error.Message.Replace("\n\t", " ").ReplaceLineEndings(" ")} {help}" : null;
    }

    // The parser takes an option that it does not know for an argument, wherever there is room for one.
    private static string? UnknownOption(ParseResult parsed)
    {
        var beforeDashes = parsed.Tokens.TakeWhile(token => token.Type != TokenType.DoubleDash).Select(token => token.Value);
        return parsed.CommandResult.Children.OfType<ArgumentResult>()
            .SelectMany(argument => argument.Tokens.Select(token => token.Value))
            .Concat(parsed.UnmatchedTokens)
            .Intersect(beforeDashes)
            .FirstOrDefault(word => word is ['-', _, ..]);
    }

    private static string FullName(CommandResult result) =>
        result.Parent is CommandResult parent ? $"{FullName(parent)} {result.Command.Name}" : "disasmdiff";
}
