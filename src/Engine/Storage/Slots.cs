namespace DisasmDiff.Engine.Storage;

/// <summary>Bounds how much work of one kind runs at once.</summary>
internal static class Slots
{
    /// <summary>Waits for a slot, and holds it until the work has ended.</summary>
    public static async Task<T> RunAsync<T>(this SemaphoreSlim slots, Func<Task<T>> work, CancellationToken cancellation)
    {
        await slots.WaitAsync(cancellation).ConfigureAwait(false);
        try
        {
            return await work().ConfigureAwait(false);
        }
        finally
        {
            slots.Release();
        }
    }
}
