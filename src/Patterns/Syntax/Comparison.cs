namespace DisasmDiff.Patterns.Syntax;

/// <summary>One of <c>=</c>, <c>!=</c>, <c>&lt;</c>, <c>&lt;=</c>, <c>&gt;</c> and <c>&gt;=</c>.</summary>
internal sealed record Comparison(string Symbol, bool Less, bool Equal, bool Greater)
{
    public static readonly Comparison Same = new("=", false, true, false);
    public static readonly Comparison Different = new("!=", true, false, true);
    public static readonly Comparison Below = new("<", true, false, false);
    public static readonly Comparison AtMost = new("<=", true, true, false);
    public static readonly Comparison Above = new(">", false, false, true);
    public static readonly Comparison AtLeast = new(">=", false, true, true);

    private static readonly Comparison[] LongestFirst = [Different, AtMost, AtLeast, Below, Above, Same];

    public static Comparison? Accept(Scanner scanner) =>
        scanner.Accept("==") ? Same : Array.Find(LongestFirst, comparison => scanner.Accept(comparison.Symbol));

    public bool Holds(long left, long right) => left < right ? Less : left == right ? Equal : Greater;
}
