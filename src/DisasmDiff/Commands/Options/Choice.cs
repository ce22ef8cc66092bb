using System.CommandLine;
using DisasmDiff.Engine;

namespace DisasmDiff.Commands.Options;

/// <summary>An option that takes one of a few words, in any letter case. An unknown word lists them.</summary>
internal sealed class Choice<T>
    where T : struct
{
    private readonly Option<string> option;
    private readonly (string Word, T Value)[] choices;

    public Choice(Command command, string name, string description, params (string Word, T Value)[] choices)
    {
        this.choices = choices;
        option = new(name) { Description = description, HelpName = string.Join('|', choices.Select(choice => choice.Word)) };
        command.Add(option);
    }

    public T? Read(ParseResult parsed)
    {
        if (parsed.GetValue(option) is not { } given)
            return null;
        foreach (var (word, value) in choices)
        {
            if (word.Equals(given.Trim(), StringComparison.OrdinalIgnoreCase))
                return value;
        }

        throw new DisasmDiffException(
            $"Unknown {option.Name} '{given}'. The choices are {string.Join(", ", choices.Select(choice => choice.Word))}.");
    }
}
