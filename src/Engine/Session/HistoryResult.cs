using DisasmDiff.Engine.Analysis;

namespace DisasmDiff.Engine;

/// <summary>An input's code across versions, on each architecture.</summary>
public sealed class HistoryResult
{
    internal HistoryResult(string title, ImmutableArray<TargetHistory> tables) => (Title, Tables) = (title, tables);

    /// <summary>By architecture, then by method, and then by version.</summary>
    public IEnumerable<Listing> Listings => Steps.Select(step => step.Listing.Listing);

    /// <summary>
    /// Each listing against the nearest earlier version's. Here, growth that comes with the loss of an improvement has regressed.
    /// </summary>
    public IEnumerable<MethodDiff> Changes => Steps.Select(step => step.SincePrevious).OfType<MethodDiff>();

    /// <summary>The methods that have no listing on a version that the input builds for.</summary>
    public IEnumerable<SkippedMethod> Skipped => Tables.SelectMany(table => table.Skipped);

    /// <summary>The targets that the input does not build for, and why.</summary>
    public IEnumerable<(Target Target, string Reason)> Failures => Tables.SelectMany(table => table.Columns)
        .Where(column => column.Failure is not null)
        .Select(column => (column.Target, column.Failure!));

    internal string Title { get; }

    internal ImmutableArray<TargetHistory> Tables { get; }

    private IEnumerable<HistoryStep> Steps =>
        Tables.SelectMany(table => table.Methods).SelectMany(method => method.Steps).OfType<HistoryStep>();
}
