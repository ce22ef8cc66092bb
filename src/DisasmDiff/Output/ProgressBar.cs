using System.Diagnostics;
using DisasmDiff.Engine;

namespace DisasmDiff.Output;

/// <summary>Shows the running jobs on standard error: as one bar in a terminal, and elsewhere as a line for each job.</summary>
internal sealed class ProgressBar(TextWriter errors, bool animated) : IProgress<ProgressUpdate>, IDisposable
{
    private const int BarWidth = 20;

    private static readonly TimeSpan FrameTime = TimeSpan.FromMilliseconds(80);

    private readonly OrderedDictionary<string, ProgressUpdate> running = [];
    private readonly HashSet<string> held = [];
    private readonly Lock stateLock = new();
    private long drawnAt;
    private int drawnWidth;

    /// <summary>Set by a view that owns the whole screen, which then gets the updates and shows them itself.</summary>
    public Action<ProgressUpdate>? Redirect { get; set; }

    public void Report(ProgressUpdate update)
    {
        if (Redirect is { } redirect)
        {
            redirect(update);
            return;
        }

        lock (stateLock)
        {
            var isNew = !update.Finished && !running.ContainsKey(update.Job);
            if (update.Finished)
                running.Remove(update.Job);
            else
                running[update.Job] = update;

            if (!animated && isNew)
                errors.WriteLine(TerminalText.Escape(update.Job));
            else if (animated && (isNew || update.Finished || Stopwatch.GetElapsedTime(drawnAt) > FrameTime))
                Draw(Line());
        }
    }

    /// <summary>Writes a line that stays, without mixing it with the bar.</summary>
    public void Say(string message)
    {
        lock (stateLock)
        {
            if (Redirect is not null)
            {
                held.Add(message);
                return;
            }

            Draw("");
            errors.WriteLine(TerminalText.Escape(message));
        }
    }

    /// <summary>Writes what was said while a view owned the screen.</summary>
    public void EndRedirect()
    {
        lock (stateLock)
        {
            Redirect = null;
            foreach (var message in held)
                Say(message);
            held.Clear();
        }
    }

    public void Dispose()
    {
        lock (stateLock)
            Draw("");
    }

    private string Line()
    {
        if (running.Count == 0)
            return "";

        var done = running.Values.Average(job => job.Total > 0 ? Math.Min((double)job.Done / job.Total, 1) : 0);
        var bar = new string('#', (int)(done * BarWidth)).PadRight(BarWidth, '-');
        var others = running.Count > 1 ? $"(1 of {running.Count}) " : "";
        var line = TerminalText.Escape($"[{bar}] {(int)(done * 100),3}% {others}{running.GetAt(0).Key}");

        // A line that wraps cannot be drawn over.
        var room = Screen.Size.Width - 1;
        return line.Length > room ? line[..room] : line;
    }

    private void Draw(string line)
    {
        if (line.Length > 0 || drawnWidth > 0)
            errors.Write($"\r{line.PadRight(drawnWidth)}\r");
        (drawnAt, drawnWidth) = (Stopwatch.GetTimestamp(), line.Length);
    }
}
