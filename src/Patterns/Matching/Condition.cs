using DisasmDiff.Patterns.Flow;

namespace DisasmDiff.Patterns.Matching;

/// <summary>A test after <c>where</c>. It fails if it uses a name that only an alternative not taken would have bound.</summary>
internal abstract record Condition(string Text)
{
    /// <param name="flow">The method.</param>
    /// <param name="matched">The index of the instruction for each step.</param>
    /// <param name="bindings">What the steps bound.</param>
    public abstract bool Holds(ControlFlow flow, ReadOnlySpan<int> matched, Bindings bindings);

    public virtual string Explain(Bindings bindings) => $"'{Text}' doesn't hold: {string.Join(", ", bindings.InOrder())}";
}

/// <summary>A number, or with a name, that number times the name's value.</summary>
internal sealed record Term(long Factor, string? Name);

internal sealed record NumberCondition(string Text, ImmutableArray<Term> Left, Comparison Comparison, ImmutableArray<Term> Right)
    : Condition(Text)
{
    public override bool Holds(ControlFlow flow, ReadOnlySpan<int> matched, Bindings bindings) =>
        Sum(Left, bindings) is { } left && Sum(Right, bindings) is { } right && Comparison.Holds(left, right);

    private static long? Sum(ImmutableArray<Term> terms, Bindings bindings) =>
        terms.Aggregate(
            (long?)0, (sum, term) => sum + (term.Factor * (term.Name is null ? 1 : bindings.Find(term.Name)?.Number)));
}

internal sealed record RegisterCondition(string Text, string Left, bool Same, string Right) : Condition(Text)
{
    public override bool Holds(ControlFlow flow, ReadOnlySpan<int> matched, Bindings bindings) =>
        bindings.Find(Left)?.Register is { } left && bindings.Find(Right)?.Register is { } right
            && left.SharesStorageWith(right) == Same;
}

/// <summary>Only the matched instructions read the value that the match puts in a register.</summary>
internal sealed record TemporaryCondition(string Name) : Condition($"{Name} is temporary")
{
    public override bool Holds(ControlFlow flow, ReadOnlySpan<int> matched, Bindings bindings)
    {
        if (bindings.Find(Name)?.Register is not { } register)
            return false;
        for (int i = matched[0] + 1; i < matched[^1]; i++)
        {
            if (!matched.Contains(i) && flow.EffectsOf(i).Reads.Contains(register))
                return false;
        }

        bool replaced =
            matched.Length > 1 && flow.EffectsOf(matched[^1]).Writes.Contains(register);
        return replaced || !flow.IsReadAfter(matched[^1], register);
    }

    public override string Explain(Bindings bindings) => $"other code reads {Name} ({bindings.Find(Name)?.Register}) too";
}
