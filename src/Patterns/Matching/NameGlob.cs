using System.IO.Enumeration;

namespace DisasmDiff.Patterns.Matching;

/// <summary>
/// A name with <c>*</c> for any text. It may leave out the leading parts of a dotted name, and a method's type arguments
/// and parameters: <c>Math.Max</c> fits <c>System.Math.Max(double, double)</c>.
/// </summary>
internal sealed class NameGlob(string glob)
{
    private readonly string qualified = "*." + glob;

    // Few names hold it, and looking for it costs far less than matching.
    private readonly string longestPart = glob.Split('*', '?', '\\').MaxBy(part => part.Length)!;

    public bool Fits(ReadOnlySpan<char> name) => name.Contains(longestPart, StringComparison.Ordinal)
        && (FileSystemName.MatchesSimpleExpression(glob, name, ignoreCase: false)
            || FileSystemName.MatchesSimpleExpression(qualified, name, ignoreCase: false));

    public bool FitsMethod(ReadOnlySpan<char> name)
    {
        ReadOnlySpan<char> stem = WithoutLast(name, '(', ')');
        bool spellsParameters = glob.Contains('(');
        return Fits(spellsParameters ? name : stem)
            || (!spellsParameters && stem.EndsWith('>') && Fits(WithoutLast(stem, '<', '>')));
    }

    private static ReadOnlySpan<char> WithoutLast(ReadOnlySpan<char> name, char open, char close)
    {
        int depth = 0;
        for (int i = name.Length - 1; i > 0 && name[^1] == close; i--)
        {
            depth += name[i] == close ? 1 : name[i] == open ? -1 : 0;
            if (depth == 0)
                return name[..i];
        }

        return name;
    }
}
