using System.IO.Enumeration;
using System.Text;

namespace DisasmDiff.Engine.Metadata;

/// <summary>
/// A <c>--method</c> pattern. It matches any run of a name's dotted parts, so <c>Total</c>, <c>Cart.Total</c> and <c>Cart</c>
/// all select <c>Shop.Cart.Total(int[])</c>. Parameters and type arguments count only when the pattern has some.
/// </summary>
internal sealed class MethodGlob(string pattern)
{
    // JitDisasm's Type:Method spelling works too.
    private readonly string expression = pattern.Replace(" ", "").Replace("::", ".").Replace(':', '.').Replace("\\", "\\\\");

    public bool Matches(string name)
    {
        name = name.Replace(" ", "");
        string withoutParameters = Without(name, '(', ')');
        return expression.Contains('(')
            ? MatchesSomeParts(name) || MatchesSomeParts(WithoutTypeArguments(name))
            : (expression.Contains('<') && MatchesSomeParts(withoutParameters))
                || MatchesSomeParts(WithoutTypeArguments(withoutParameters));
    }

    private bool MatchesSomeParts(string name)
    {
        List<int> cuts = [-1];
        for (int i = 0, depth = 0; i < name.Length; i++)
        {
            depth += name[i] switch { '(' or '[' => 1, ')' or ']' => -1, _ => 0 };
            if (name[i] == '.' && depth == 0)
                cuts.Add(i);
        }

        cuts.Add(name.Length);
        return cuts.Any(start => cuts.Any(end =>
            end > start && FileSystemName.MatchesSimpleExpression(expression, name.AsSpan()[(start + 1)..end])));
    }

    // The parameter list keeps its own type arguments.
    private static string WithoutTypeArguments(string name)
    {
        int parameters = name.IndexOf('(') is >= 0 and var open ? open : name.Length;
        return name.Contains("operator") ? name : Without(name[..parameters], '<', '>') + name[parameters..];
    }

    private static string Without(string name, char open, char close)
    {
        var kept = new StringBuilder();
        int depth = 0;
        foreach (char character in name)
        {
            if (character == open)
                depth++;
            else if (character == close && depth > 0)
                depth--;
            else if (depth == 0)
                kept.Append(character);
        }

        return kept.ToString();
    }
}
