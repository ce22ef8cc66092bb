using System.Collections.Concurrent;
using System.Diagnostics;

namespace DisasmDiff.Engine.Storage;

/// <summary>
/// Starts a child that Linux kills as soon as this process ends, however it ends. A probe watches for that itself, but only
/// once its runtime is up, which under emulation takes seconds.
/// </summary>
internal static class DependentProcess
{
    private static readonly Lazy<string?> Wrapper = new(FindWrapper);
    private static readonly Lazy<BlockingCollection<Task>> Starts = new(StartThread);

    public static Process Start(ProcessStartInfo start)
    {
        if (Wrapper.Value is not { } wrapper || !File.Exists(start.FileName))
            return Process.Start(start)!;

        foreach ((int index, string word) in ((string[])["--pdeathsig", "KILL", "--", start.FileName]).Index())
            start.ArgumentList.Insert(index, word);
        start.FileName = wrapper;

        var starting = new Task<Process>(() => Process.Start(start)!);
        Starts.Value.Add(starting);
        return starting.GetAwaiter().GetResult();
    }

    // BusyBox's setpriv, and util-linux's before 2.33, lack the option. Reading the file costs less than running it.
    private static string? FindWrapper()
    {
        try
        {
            string? path = OperatingSystem.IsLinux() ? ExternalProgram.Find("setpriv") : null;
            return path is not null && File.ReadAllBytes(path).AsSpan().IndexOf("pdeathsig"u8) >= 0 ? path : null;
        }
        catch (Exception exception) when (Disk.IsFailure(exception))
        {
            return null;
        }
    }

    // The signal comes when the thread that started the child ends, so one that never ends starts them all.
    private static BlockingCollection<Task> StartThread()
    {
        BlockingCollection<Task> starts = [];
        var thread = new Thread(() =>
        {
            foreach (Task start in starts.GetConsumingEnumerable())
                start.RunSynchronously(TaskScheduler.Default);
        });
        thread.IsBackground = true;
        thread.Start();
        return starts;
    }
}
