namespace DisasmDiff.Patterns.Model;

internal static class Words
{
    /// <summary>The words of a text, for tables of mnemonics.</summary>
    public static HashSet<string> Of(string text) => [.. text.Split((char[]?)null, StringSplitOptions.RemoveEmptyEntries)];
}
