using System.Diagnostics;
using System.Text;

namespace DisasmDiff.Engine.Storage;

/// <summary>Reads all of a child's standard error, so that a flood never blocks it, and keeps the start and the end.</summary>
internal sealed class ErrorLog
{
    private const int KeptAtStart = 2000, KeptAtEnd = 500;

    private readonly StringBuilder start = new();
    private readonly StringBuilder end = new();
    private readonly Thread reader;

    public ErrorLog(Process process)
    {
        reader = new Thread(() => ReadAll(process.StandardError)) { IsBackground = true };
        reader.Start();
    }

    public string[] FirstLines => LinesOf(start);

    public string[] LastLines => LinesOf(end);

    /// <summary>For the last words of a child that has ended.</summary>
    public void AwaitEnd() => reader.Join(TimeSpan.FromSeconds(1));

    /// <summary>Forgets how it started.</summary>
    public void Clear()
    {
        lock (start)
            start.Clear();
    }

    private string[] LinesOf(StringBuilder text)
    {
        lock (start)
            return text.ToString().Split('\n', StringSplitOptions.TrimEntries | StringSplitOptions.RemoveEmptyEntries);
    }

    private void ReadAll(StreamReader errors)
    {
        var buffer = new char[4096];
        try
        {
            for (int length; (length = errors.Read(buffer)) > 0;)
            {
                lock (start)
                {
                    start.Append(buffer, 0, Math.Min(length, KeptAtStart - start.Length));
                    end.Append(buffer, 0, length).Remove(0, Math.Max(0, end.Length - KeptAtEnd));
                }
            }
        }
        catch (Exception error) when (error is IOException or InvalidOperationException)
        {
            // The process was disposed of.
        }
    }
}
