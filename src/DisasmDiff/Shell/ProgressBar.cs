using System.Diagnostics;
using DisasmDiff.Engine;

namespace DisasmDiff.Shell;

/// <summary>Shows the running jobs on standard error: as one bar in a terminal, and elsewhere as a line for each job.</summary>
internal sealed class ProgressBar(TextWriter errors, bool animated) : IProgress<ProgressUpdate>, IDisposable
{
    private const int BarWidth = 20;

    private static readonly TimeSpan FrameTime = TimeSpan.FromMilliseconds(80);

    private readonly OrderedDictionary<string, ProgressUpdate> running = [];
    private readonly HashSet<string> held = [];
    private readonly Lock gate = new();
    private long drawnAt;
    private int drawnWidth;

    /// <summary>Set by a view that owns the whole screen, which then gets the updates and shows them itself.</summary>
    public Action<ProgressUpdate>? Diversion { get; set; }

    /// <summary>True once there has been a message besides progress.</summary>
    public bool HasSaidAnything { get; private set; }

    public void Report(ProgressUpdate update)
    {
        if (Diversion is { } divert)
        {
            divert(update);
            return;
        }

        lock (gate)
        {
            var isNew = !update.Finished && !running.ContainsKey(update.Job);
            if (update.Finished)
                running.Remove(update.Job);
            else
                running[update.Job] = update;

            if (!animated && isNew)
                errors.WriteLine(TerminalText.Harmless(update.Job));
            else if (animated && (isNew || update.Finished || Stopwatch.GetElapsedTime(drawnAt) > FrameTime))
                Draw(Line());
        }
    }

    /// <summary>Writes a line that stays, without mixing it with the bar.</summary>
    public void Say(string message)
    {
        lock (gate)
        {
            HasSaidAnything = true;
            if (Diversion is not null)
            {
                held.Add(message);
                return;
            }

            Draw("");
            errors.WriteLine(TerminalText.Harmless(message));
        }
    }

    /// <summary>Writes what was said while a view owned the screen.</summary>
    public void EndDiversion()
    {
        lock (gate)
        {
            Diversion = null;
            foreach (var message in held)
                Say(message);
            held.Clear();
        }
    }

    public void Dispose()
    {
        lock (gate)
            Draw("");
    }

    private string Line()
    {
        if (running.Count == 0)
            return "";

        var done = running.Values.Average(job => job.Total > 0 ? Math.Min((double)job.Done / job.Total, 1) : 0);
        var bar = new string('#', (int)(done * BarWidth)).PadRight(BarWidth, '-');
        var others = running.Count > 1 ? $"(1 of {running.Count}) " : "";
        var line = TerminalText.Harmless($"[{bar}] {(int)(done * 100),3}% {others}{running.GetAt(0).Key}");

        // A line that wraps cannot be drawn over.
        var room = Console.WindowWidth > 0 ? Console.WindowWidth - 1 : 79;
        return line.Length > room ? line[..room] : line;
    }

    private void Draw(string line)
    {
        if (line.Length > 0 || drawnWidth > 0)
            errors.Write($"\r{line.PadRight(drawnWidth)}\r");
        (drawnAt, drawnWidth) = (Stopwatch.GetTimestamp(), line.Length);
    }
}
