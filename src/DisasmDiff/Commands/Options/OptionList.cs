using System.CommandLine;
using System.CommandLine.Parsing;
using System.Globalization;
using DisasmDiff.Engine;

namespace DisasmDiff.Commands.Options;

/// <summary>Declares an option and adds it to its command in one step.</summary>
internal static class OptionList
{
    public static Option<bool> Flag(this Command command, string name, string description) =>
        command.With(new Option<bool>(name) { Description = description });

    public static Option<string> Value(this Command command, string name, string valueName, string description) =>
        command.With(new Option<string>(name) { Description = description, HelpName = valueName });

    /// <summary>An option that may be given several times.</summary>
    public static Option<string[]> Values(this Command command, string name, string valueName, string description) =>
        command.With(new Option<string[]>(name) { Description = description, HelpName = valueName });

    public static string[] All(this ParseResult parsed, Option<string[]> option) => parsed.GetValue(option) ?? [];

    /// <summary>The items of an option that takes lists with commas.</summary>
    public static IEnumerable<string> Items(this ParseResult parsed, Option<string[]> option) =>
        parsed.All(option).SelectMany(list => list.Split(',', StringSplitOptions.TrimEntries));

    public static ImmutableArray<string> AfterDashes(this ParseResult parsed) =>
        [.. parsed.Tokens.SkipWhile(token => token.Type != TokenType.DoubleDash).Skip(1).Select(token => token.Value)];

    public static int? Count(this ParseResult parsed, Option<string> option, int least = 0) => parsed.GetValue(option) switch
    {
        null => null,
        var text when int.TryParse(text, CultureInfo.InvariantCulture, out var count) && count >= least => count,
        var text => throw new DisasmDiffException(
            $"{option.Name} needs a whole number of {least} or more, and '{text}' is none."),
    };

    private static Option<T> With<T>(this Command command, Option<T> option)
    {
        command.Add(option);
        return option;
    }
}
