namespace DisasmDiff.Viewer.State;

internal interface IListEntry
{
    /// <summary>Tells it from the others, and stays the same over a reload.</summary>
    string Key { get; }

    /// <summary>What a filter looks in.</summary>
    string SearchText { get; }
}

/// <summary>A list that is filtered, scrolled, and has one entry selected.</summary>
internal sealed record PickList<T>
    where T : class, IListEntry
{
    public ImmutableArray<T> All { get; private init; } = [];

    /// <summary>Words that an entry must all have.</summary>
    public string Filter { get; private init; } = "";

    public ImmutableArray<T> Shown { get; private init; } = [];

    public int Selected { get; private init; }

    public int Top { get; private init; }

    public T? Current => Shown.ElementAtOrDefault(Selected);

    /// <summary>The selected entry stays selected. If it is gone, as after a rename, the one in its place is.</summary>
    public PickList<T> Holding(IEnumerable<T> entries) => (this with { All = [.. entries] }).Filtered(Filter, Selected);

    public PickList<T> Filtered(string filter) => Filtered(filter, fallback: 0);

    public PickList<T> Move(int steps) => At((long)Selected + steps);

    /// <summary>Drops the filter if that hides the entry.</summary>
    public PickList<T> Select(string key) =>
        IndexOf(key) is { } index ? At(index) : Filter == "" ? this : Filtered("").Select(key);

    public PickList<T> Within(int height) =>
        this with { Top = Math.Clamp(Math.Clamp(Top, Selected - height + 1, Selected), 0, Math.Max(0, Shown.Length - height)) };

    private PickList<T> Filtered(string filter, int fallback)
    {
        var words = filter.Split(' ', StringSplitOptions.RemoveEmptyEntries);
        var shown = All.Where(entry => words.All(word => entry.SearchText.Contains(word, StringComparison.OrdinalIgnoreCase)));
        var list = this with { Filter = filter, Shown = [.. shown] };
        return list.At(list.IndexOf(Current?.Key) ?? fallback);
    }

    private PickList<T> At(long index) => this with { Selected = (int)Math.Clamp(index, 0, Math.Max(0, Shown.Length - 1)) };

    private int? IndexOf(string? key) =>
        Shown.Index().Where(entry => entry.Item.Key == key).Select(entry => (int?)entry.Index).FirstOrDefault();
}
