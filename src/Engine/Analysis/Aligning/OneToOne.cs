namespace DisasmDiff.Engine.Analysis.Aligning;

/// <summary>A mapping between the two sides of a diff in which nothing has two partners.</summary>
internal sealed class OneToOne<T>
    where T : notnull
{
    private readonly Dictionary<T, T> partners = [];
    private readonly HashSet<T> taken = [];

    /// <summary>False when either already has another partner.</summary>
    public bool TryPair(T from, T to)
    {
        if (partners.TryGetValue(from, out var partner))
            return partner.Equals(to);
        if (!taken.Add(to))
            return false;

        partners[from] = to;
        return true;
    }
}
