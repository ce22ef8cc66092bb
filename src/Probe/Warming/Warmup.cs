using System.Diagnostics;

namespace DisasmDiff.Probe.Warming;

/// <summary>Repeats a round of calls, on a thread of its own since one may never return.</summary>
internal sealed class Warmup(Func<Round> prepare)
{
    private const int StackSize = 16 << 20;

    private Round? round;
    private Thread? thread;
    private volatile bool stopping;
    private volatile bool hasExited;
    private volatile int exitCode;
    private volatile int rounds;
    private volatile string failure = "";

    public void Start()
    {
        // The code that a program has had compiled must outlive its Environment.Exit.
        AppDomain.CurrentDomain.ProcessExit += (_, _) =>
        {
            exitCode = Environment.ExitCode;
            hasExited = true;
            Thread.Sleep(Timeout.Infinite);
        };
        thread = new Thread(() => Repeat(() => !stopping), StackSize) { IsBackground = true };
        thread.Start();
    }

    public void Stop()
    {
        stopping = true;
        _ = thread?.Join(TimeSpan.FromSeconds(1));
    }

    /// <summary>On this thread, until there have been that many rounds in all. None starts after the time is up.</summary>
    public void RunUntil(int total, int milliseconds)
    {
        var clock = Stopwatch.StartNew();
        Repeat(() => rounds < total && clock.ElapsedMilliseconds < milliseconds);
    }

    public void WriteState(BinaryWriter writer)
    {
        writer.Write(rounds);
        writer.Write(hasExited);
        writer.Write(exitCode);
        writer.Write(failure);
        writer.Write(round?.Remark ?? "");
    }

    private void Repeat(Func<bool> goesOn)
    {
        try
        {
            for (round ??= prepare(); goesOn(); rounds += rounds < int.MaxValue ? 1 : 0)
                round.Run();
        }
        catch (NothingToCallException error)
        {
            failure = error.Message;
        }
        catch (Exception error)
        {
            failure = "threw " + Server.Describe(error);
        }
    }
}
