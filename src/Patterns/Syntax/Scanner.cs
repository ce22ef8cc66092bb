using System.Globalization;
using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Syntax;

/// <summary>
/// Reads one line of a rule or an expectation. Letter case and the kind and amount of white space don't matter.
/// </summary>
/// <param name="text">What is to be read.</param>
/// <param name="file">The file that it stands in, for errors.</param>
/// <param name="line">Its line, from 1.</param>
/// <param name="column">The column of its first character, from 1.</param>
internal sealed class Scanner(string text, string file, int line, int column)
{
    private const int MaxQuoted = 24;

    private int position;

    /// <summary>Where the next token starts. Set it to go back.</summary>
    public int Position
    {
        get
        {
            while (position < text.Length && char.IsWhiteSpace(text[position]))
                position++;
            return position;
        }

        set => position = value;
    }

    public bool AtEnd => Position == text.Length;

    public bool AtEndOrComment => AtEnd || Sees("//");

    public char Next => AtEnd ? '\0' : text[position];

    public string TextFrom(int start) => text[start..Math.Max(start, position)].TrimEnd();

    public bool Sees(string symbol) => text.AsSpan(Position).StartsWith(symbol, StringComparison.Ordinal);

    public bool Accept(string symbol)
    {
        bool seen = Sees(symbol);
        position += seen ? symbol.Length : 0;
        return seen;
    }

    public void Expect(string symbol)
    {
        if (!Accept(symbol))
            throw Expected($"'{symbol}'");
    }

    /// <summary>
    /// Letters, digits, underscores and any of <paramref name="alsoAllowed"/>, in lower case; empty if there are none.
    /// </summary>
    public string ReadWord(string alsoAllowed = "")
    {
        int start = Position;
        while (position < text.Length && IsWordPart(position, alsoAllowed))
            position++;
        return text[start..position].ToLowerInvariant();
    }

    public string PeekWord(string alsoAllowed = "")
    {
        int start = Position;
        string word = ReadWord(alsoAllowed);
        position = start;
        return word;
    }

    /// <summary>Takes a whole word, or a phrase whose words may be parted by spaces or hyphens.</summary>
    public bool AcceptWords(string phrase)
    {
        int start = Position;
        string[] words = phrase.Split(' ');
        for (int i = 0; i < words.Length; i++)
        {
            if (i > 0)
                Accept("-");
            if (ReadWord(i == words.Length - 1 ? "-" : "") != words[i])
            {
                position = start;
                return false;
            }
        }

        return true;
    }

    public Comparison? AcceptComparison() =>
        Accept("==") ? Comparison.Same : Comparison.All.FirstOrDefault(comparison => Accept(comparison.Symbol));

    /// <summary>A decimal or <c>0x</c> number, with or without a minus sign.</summary>
    public long ReadNumber(string what = "a number")
    {
        int start = Position;
        bool negative = Accept("-");
        string digits = ReadWord();
        bool isHex = digits.StartsWith("0x", StringComparison.Ordinal);
        NumberStyles style = isHex ? NumberStyles.AllowHexSpecifier : NumberStyles.None;
        if (!ulong.TryParse(digits.AsSpan(isHex ? 2 : 0), style, CultureInfo.InvariantCulture, out ulong value))
            throw Expected(what, start);
        return unchecked(negative ? -(long)value : (long)value);
    }

    public int ReadCount(string what)
    {
        int start = Position;
        return ReadNumber(what) is >= 0 and <= int.MaxValue and var count ? (int)count : throw Expected(what, start);
    }

    /// <summary>
    /// The text up to <paramref name="close"/>, which is taken too, as a scanner that keeps its place in the file.
    /// </summary>
    public Scanner ReadUntil(char close)
    {
        int end = text.IndexOf(close, position);
        if (end < 0)
            throw Expected($"a closing {close}", text.Length);
        var inner = new Scanner(text[position..end], file, line, column + position);
        position = end + 1;
        return inner;
    }

    /// <summary>A C# name, as written: the text up to a comma that is not inside its brackets.</summary>
    public string ReadName()
    {
        int start = Position;
        position = Brackets.IndexOutside(text, ",/", start) is >= 0 and var end ? end : text.Length;
        return TextFrom(start);
    }

    public string ReadRest()
    {
        string rest = text[Position..].TrimEnd();
        position = text.Length;
        return rest;
    }

    public RuleException Expected(string what, int? at = null)
    {
        position = at ?? position;
        string found = string.Concat(text.Skip(Position).TakeWhile(c => !char.IsWhiteSpace(c)).Take(MaxQuoted));
        return Error($"expected {what}, but {(found.Length == 0 ? "nothing follows" : $"found '{Printable(found)}'")}.");
    }

    public RuleException Error(string message, int? at = null) => new($"{file}({line},{column + (at ?? Position)}): {message}");

    private static string Printable(string found) => string.Concat(found.Select(c => char.IsControl(c) ? '?' : c));

    // Two dots start a range or an ellipsis, and "->" is an arrow, even where a dot or a hyphen may be part of a word.
    private bool IsWordPart(int index, string alsoAllowed) =>
        char.IsAsciiLetterOrDigit(text[index]) || text[index] == '_'
        || (alsoAllowed.Contains(text[index]) && text.AsSpan(index) is not (['.', '.', ..] or ['-', '>', ..]));
}
