namespace DisasmDiff.Output;

internal static class TerminalText
{
    /// <summary>Spells out the control characters with which quoted input could steer a terminal.</summary>
    public static string Escape(string text) => string.Concat(
        text.ReplaceLineEndings("\n")
            .Select(c => char.IsControl(c) && c is not ('\n' or '\t') ? $"\\u{(int)c:x4}" : c.ToString()));
}
