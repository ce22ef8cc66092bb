using DisasmDiff.Engine.Analysis;

namespace DisasmDiff.Engine;

/// <summary>Asks how code differs between two targets or two inputs, as <c>disasmdiff diff</c> does.</summary>
public sealed record DiffRequest : SessionRequest
{
    /// <summary>Compares an input on the versions of its first claim, or else on .NET 8 and 10.</summary>
    public DiffRequest(Input input) => Input = input ?? throw new ArgumentNullException(nameof(input));

    /// <summary>The input of the side after, and by default of both.</summary>
    public Input Input { get; init; }

    /// <summary>Another input for the side before. Both are then compiled on <see cref="To"/> by default.</summary>
    public Input? Before { get; init; }

    /// <summary>The target before, as in <c>6</c>, <c>8.0.6-x64</c> or <c>10-arm64@armv8.0</c>.</summary>
    public string? From { get; init; }

    /// <summary>The target after.</summary>
    public string? To { get; init; }

    /// <summary>A method of the input to compare each of the others with, on <see cref="To"/>.</summary>
    public string? Baseline { get; init; }

    internal ImmutableSortedDictionary<string, string> FromSwitches { get; init; } =
        ImmutableSortedDictionary<string, string>.Empty;

    internal ImmutableSortedDictionary<string, string> ToSwitches { get; init; } =
        ImmutableSortedDictionary<string, string>.Empty;

    /// <summary>Keeps only the methods that gained each of these rules.</summary>
    internal ImmutableArray<string> Gained { get; init; } = [];

    /// <summary>Keeps only the methods that lost each of these rules.</summary>
    internal ImmutableArray<string> Lost { get; init; } = [];

    internal Judge Judge { get; init; } = new();
}
