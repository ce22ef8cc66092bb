namespace DisasmDiff.Engine.Diffing;

internal static class Concurrently
{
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
}
