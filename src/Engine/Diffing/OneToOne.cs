namespace DisasmDiff.Engine.Diffing;

/// <summary>A mapping between the two sides of a diff in which nothing has two partners.</summary>
internal sealed class OneToOne<T>
    where T : notnull
{
    private readonly Dictionary<T, T> _partners = [];
    private readonly HashSet<T> _taken = [];

    /// <summary>False when either already has another partner.</summary>
    public bool TryPair(T from, T to)
    {
        if (_partners.TryGetValue(from, out var partner))
            return partner.Equals(to);
        if (!_taken.Add(to))
            return false;

        _partners[from] = to;
        return true;
    }
}
