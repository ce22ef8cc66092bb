using System.Runtime.ExceptionServices;

namespace DisasmDiff.Engine.Storage;

internal static class Concurrently
{
    // Below this, starting threads and loading their library costs more than it saves.
    private const int FewestWorthSpreading = 200;

    /// <summary>Spreads computing over the cores, and keeps the order. A failure is thrown as it is, not wrapped.</summary>
    public static TResult[] Map<T, TResult>(IReadOnlyList<T> items, Func<T, TResult> compute) =>
        items.Count < FewestWorthSpreading ? [.. items.Select(compute)] : Spread(items, compute);

    /// <summary>
    /// Starts all the work at once. The failure reported is the first in order, not in time, and it stops the rest.
    /// </summary>
    public static async Task<ImmutableArray<TResult>> RunAsync<T, TResult>(
        IEnumerable<T> items, Func<T, CancellationToken, Task<TResult>> work, CancellationToken cancellation)
    {
        using var abandon = CancellationTokenSource.CreateLinkedTokenSource(cancellation);
        var tasks = items.Select(item => Task.Run(() => work(item, abandon.Token), abandon.Token)).ToArray();
        try
        {
            var results = ImmutableArray.CreateBuilder<TResult>(tasks.Length);
            foreach (var task in tasks)
                results.Add(await task);
            return results.MoveToImmutable();
        }
        catch
        {
            await abandon.CancelAsync();
            await Task.WhenAll((Task[])tasks).ConfigureAwait(ConfigureAwaitOptions.SuppressThrowing);
            throw;
        }
    }

    private static TResult[] Spread<T, TResult>(IReadOnlyList<T> items, Func<T, TResult> compute)
    {
        var results = new TResult[items.Count];
        try
        {
            Parallel.For(0, items.Count, i => results[i] = compute(items[i]));
        }
        catch (AggregateException failures)
        {
            ExceptionDispatchInfo.Throw(failures.InnerExceptions[0]);
        }

        return results;
    }
}
