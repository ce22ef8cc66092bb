namespace DisasmDiff.Engine;

/// <summary>Asks how an input's code changed from version to version, as <c>disasmdiff history</c> does.</summary>
public sealed record HistoryRequest : SessionRequest
{
    /// <summary>Asks for every method, on every version.</summary>
    public HistoryRequest(Input input) => Input = input ?? throw new ArgumentNullException(nameof(input));

    /// <summary>What to list.</summary>
    public Input Input { get; init; }

    /// <summary>Each as in <c>8</c>, <c>8.0.6</c>, <c>7-9</c> or <c>9+</c>. By default, all.</summary>
    public IReadOnlyList<string> Versions { get; init; } = [];

    /// <summary>
    /// Only these CPU profiles, and so only their architectures. Several are the columns of a table for each version, which
    /// is then by default that of a listing.
    /// </summary>
    internal IReadOnlyList<string> Cpus { get; init; } = [];
}
