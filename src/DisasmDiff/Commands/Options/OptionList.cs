using System.CommandLine;
using System.Globalization;
using DisasmDiff.Engine;
using DisasmDiff.Shell;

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

    public static string[] All(this Invocation run, Option<string[]> option) => run.Get(option) ?? [];

    /// <summary>The items of an option that takes lists with commas.</summary>
    public static IEnumerable<string> Items(this Invocation run, Option<string[]> option) =>
        run.All(option).SelectMany(list => list.Split(',', StringSplitOptions.TrimEntries));

    public static int? Count(this Invocation run, Option<string> option, int least = 0) => run.Get(option) switch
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
