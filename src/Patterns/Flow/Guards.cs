namespace DisasmDiff.Patterns.Flow;

/// <summary>The tests that choose between a fast copy and a slow one.</summary>
internal sealed class Guards(ValueFlow values, IEnumerable<int> blocks)
{
    // .NET 6 makes a 0 or a 1 of each test, and branches once on all of them, so a comparison may lie this deep.
    private const int MaxDepth = 24;

    private readonly Value[] tested = [.. blocks.Select(block => values[block].Tested).OfType<Value>()];

    /// <summary>True when one of them compares the two, give or take a constant of that size.</summary>
    public bool Compare(Value left, Value right, int slack) => Mentions(tested).Any(term =>
        term is { Name: "cmp" or "ccmp", Inputs: [var first, var second, ..] }
        && ((first - second).IsWithin(slack, left - right) || (second - first).IsWithin(slack, left - right)));

    /// <summary>False when one of them tests what the copy has no use for, as only a test in the source would.</summary>
    public bool ConcernOnly(Copy slow)
    {
        HashSet<Term> used = Mentions(slow.Inputs);
        return Mentions(tested, stopAt: used).All(term => term.Kind is TermKind.Load or TermKind.Result || used.Contains(term));
    }

    /// <summary>The terms that the values are made from.</summary>
    public static HashSet<Term> Mentions(IEnumerable<Value> roots, HashSet<Term>? stopAt = null)
    {
        HashSet<Term> found = [];
        for (int depth = 0; depth < MaxDepth; depth++)
        {
            roots = [.. roots.SelectMany(value => value.Terms)
                .Where(term => found.Add(term) && stopAt?.Contains(term) != true)
                .SelectMany(term => term.Inputs)];
        }

        return found;
    }
}
