namespace DisasmDiff.Engine;

/// <summary>Spells the words of a command that a message suggests.</summary>
internal static class ShellWords
{
    public static string Quote(string word) =>
        word != "" && word.All(letter => char.IsLetterOrDigit(letter) || "-_./@=:,+".Contains(letter)) ? word
        : OperatingSystem.IsWindows() ? $"\"{word}\""
        : $"'{word.Replace("'", "'\\''")}'";
}
