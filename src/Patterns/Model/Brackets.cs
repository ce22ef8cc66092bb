namespace DisasmDiff.Patterns.Model;

/// <summary>Finds what stands outside the brackets of a C# name, or of a list of operands.</summary>
internal static class Brackets
{
    /// <summary>The first of <paramref name="wanted"/> from <paramref name="start"/> on that no bracket holds, or -1.</summary>
    public static int IndexOutside(ReadOnlySpan<char> text, ReadOnlySpan<char> wanted, int start = 0)
    {
        for (int i = start, depth = 0; i < text.Length; i++)
        {
            if (depth <= 0 && wanted.Contains(text[i]))
                return i;
            depth += text[i] switch { '(' or '<' or '[' or '{' => 1, ')' or '>' or ']' or '}' => -1, _ => 0 };
        }

        return -1;
    }

    /// <summary>The bracket that closes the one at <paramref name="open"/>, or -1.</summary>
    public static int Closing(ReadOnlySpan<char> text, int open) => IndexOutside(text, ")>]}", open + 1);

    /// <summary>The items of a list with commas, trimmed. A blank text has none.</summary>
    public static ImmutableArray<string> SplitList(string text)
    {
        var items = ImmutableArray.CreateBuilder<string>();
        int start = 0;
        for (int comma; (comma = IndexOutside(text, ",", start)) >= 0; start = comma + 1)
            items.Add(text[start..comma].Trim());
        if (!string.IsNullOrWhiteSpace(text))
            items.Add(text[start..].Trim());
        return items.ToImmutable();
    }
}
