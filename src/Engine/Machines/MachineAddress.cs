namespace DisasmDiff.Engine.Machines;

/// <summary>How to reach another machine: a command that starts a shell there.</summary>
internal sealed record MachineAddress
{
    /// <summary>This computer, in place of what the settings name.</summary>
    public const string Here = "local";

    private const int LongestText = 4096;

    private MachineAddress(string text) => Text = text;

    public static MachineAddress Wsl { get; } = new("wsl");

    /// <summary>As the user wrote it.</summary>
    public string Text { get; }

    /// <summary>The settings file that names it, if the user has not allowed that.</summary>
    public string? RefusedIn { get; private init; }

    /// <summary>Only <c>sh</c> is added to the user's own words. All else goes through its standard input.</summary>
    public string[] Command => Text.Split(':', 2) switch
    {
        _ when RefusedIn is not null => throw new DisasmDiffException(
            $"{RefusedIn} asks to run targets on '{Printable.Line(Text)}', which you have not allowed. "
            + "If you trust it, run in that "
            + $"folder: disasmdiff allow {ShellWords.Quote(Printable.Line(Text))}. "
            + $"Or stay on this machine with --machine {Here}."),
        ["ssh", var host] => ["ssh", "-T", "--", host, "sh"],
        ["wsl"] => ["wsl.exe", "--exec", "sh"],
        ["wsl", var distribution] => ["wsl.exe", "--distribution", distribution, "--exec", "sh"],
        var parts => [.. WordsOf(parts[1]), "sh"],
    };

    /// <summary>Null for <see cref="Here"/>.</summary>
    public static MachineAddress? Parse(string text)
    {
        text = text.Trim();
        if (text.Length > LongestText)
            throw new DisasmDiffException($"A machine's name can have {LongestText} characters. Put the command in a script.");

        bool isSound = !text.Any(char.IsControl) && text.Split(':', 2) switch
        {
            [Here or "wsl"] => true,
            ["ssh" or "wsl", [not '-', ..] name] => !name.Any(char.IsWhiteSpace),
            ["exec", var command] => WordsOf(command) is [not "", ..],
            _ => false,
        };
        if (!isSound)
        {
            throw new DisasmDiffException(
                $"'{Printable.Line(text)}' is no machine. Write ssh:HOST, wsl, wsl:DISTRO, exec:COMMAND or {Here}.");
        }

        return text == Here ? null : new(text);
    }

    /// <summary>The same machine, which cannot be reached.</summary>
    public MachineAddress Refusing(string settings) => this with { RefusedIn = settings };

    public override string ToString() => Text;

    // Quotes keep a word together. Nothing is expanded, and a backslash is a letter, as Windows' paths need.
    private static string[] WordsOf(string command)
    {
        List<string> words = [];
        string? word = null;
        char? quote = null;
        foreach (char letter in command + " ")
        {
            if (letter == quote || (quote is null && letter is '"' or '\''))
            {
                (quote, word) = (quote is null ? letter : null, word ?? "");
            }
            else if (quote is not null || letter != ' ')
            {
                word += letter;
            }
            else if (word is not null)
            {
                words.Add(word);
                word = null;
            }
        }

        return quote is null ? [.. words] : [];
    }
}
