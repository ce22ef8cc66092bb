namespace DisasmDiff.Patterns.Matching;

/// <summary>One of <c>=</c>, <c>!=</c>, <c>&lt;</c>, <c>&lt;=</c>, <c>&gt;</c> and <c>&gt;=</c>.</summary>
internal sealed record Comparison(string Symbol, bool Less, bool Equal, bool Greater)
{
    public static readonly Comparison Same = new("=", false, true, false);
    public static readonly Comparison Different = new("!=", true, false, true);
    public static readonly Comparison Below = new("<", true, false, false);
    public static readonly Comparison AtMost = new("<=", true, true, false);
    public static readonly Comparison Above = new(">", false, false, true);
    public static readonly Comparison AtLeast = new(">=", false, true, true);

    /// <summary>No symbol is the start of a later one.</summary>
    public static ImmutableArray<Comparison> All { get; } = [Different, AtMost, AtLeast, Below, Above, Same];

    public bool Holds(long left, long right) => left < right ? Less : left == right ? Equal : Greater;
}
