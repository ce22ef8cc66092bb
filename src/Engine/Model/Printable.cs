using System.Globalization;
using System.Text;

namespace DisasmDiff.Engine;

/// <summary>Makes text from user code fit for one line of any output: no control or invisible character survives.</summary>
internal static class Printable
{
    /// <summary>For a message: white space is folded.</summary>
    public static string Line(string text) =>
        Escape(string.Join(' ', text.Split((char[]?)null, StringSplitOptions.RemoveEmptyEntries)));

    /// <summary>As a C# literal.</summary>
    public static string Quoted(string text) => $"\"{Escape(text.Replace("\\", "\\\\").Replace("\"", "\\\""))}\"";

    public static string Escape(string text)
    {
        if (!text.AsSpan().ContainsAnyExceptInRange(' ', '~'))
            return text;

        var escaped = new StringBuilder();
        foreach (char character in text)
        {
            escaped.Append(character switch
            {
                '\n' => "\\n",
                '\r' => "\\r",
                '\t' => "\\t",
                _ when IsVisible(character) => character.ToString(),
                _ => string.Create(CultureInfo.InvariantCulture, $"\\u{(int)character:x4}"),
            });
        }

        return escaped.ToString();
    }

    private static bool IsVisible(char character) =>
        character == ' ' || char.IsLetterOrDigit(character) || char.IsPunctuation(character) || char.IsSymbol(character);
}
