namespace DisasmDiff.Engine.Storage;

/// <summary>Does each piece of work once, however many callers ask at the same time. A failure is not remembered.</summary>
internal sealed class SharedWork<T>
{
    private readonly Dictionary<string, Task<T>> started = [];

    public async Task<T> GetAsync(string key, Func<Task<T>> work, CancellationToken cancellation)
    {
        while (true)
        {
            Task<T>? task;
            bool mine;
            lock (started)
            {
                mine = !started.TryGetValue(key, out task) || task.IsFaulted || task.IsCanceled;
                if (mine)
                    started[key] = task = Task.Run(work, cancellation);
            }

            try
            {
                // The caller that started the work waits for it to clean up after a cancellation.
                return await (mine ? task! : task!.WaitAsync(cancellation));
            }
            catch (OperationCanceledException) when (!mine && !cancellation.IsCancellationRequested)
            {
                // Another caller started the work and then gave up on it.
            }
        }
    }
}
