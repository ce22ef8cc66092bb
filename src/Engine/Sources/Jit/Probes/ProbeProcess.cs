using System.ComponentModel;
using System.Diagnostics;
using System.Globalization;
using System.Text;
using DisasmDiff.Engine.Machines;
using DisasmDiff.Engine.Storage;

namespace DisasmDiff.Engine.Sources.Jit.Probes;

/// <summary>A probe's process: its start, its pipes, its time limit and its end.</summary>
internal sealed class ProbeProcess : IDisposable
{
    private const int KeptErrorText = 2000;

    private readonly ProbeSettings settings;
    private readonly Process process;
    private readonly Stream answers;
    private readonly Stream requests;
    private readonly Timer watchdog;
    private readonly StringBuilder errorText = new();
    private readonly Thread? errorReader;
    private TimeSpan limit;
    private volatile bool timedOut;

    /// <summary>For a process that is running, and has its channel apart from its standard streams.</summary>
    public ProbeProcess(Process process, Stream answers, Stream requests, ProbeSettings settings)
    {
        (this.process, this.answers, this.requests, this.settings) = (process, answers, requests, settings);
        Reader = new BinaryReader(new BufferedStream(answers, 1 << 16));
        Writer = new BinaryWriter(new BufferedStream(requests, 1 << 16));
        watchdog = new Timer(_ =>
        {
            timedOut = true;
            Kill();
        });
        errorReader = process.StartInfo.RedirectStandardError ? new Thread(ReadErrors) { IsBackground = true } : null;
        errorReader?.Start();
    }

    public BinaryReader Reader { get; }

    public BinaryWriter Writer { get; }

    public int Id => process.Id;

    public bool HasExited => process.HasExited;

    public static ProbeProcess Start(ProgramCommand command, ProbeSettings settings, string? jitLog)
    {
        string parentId = Environment.ProcessId.ToString(CultureInfo.InvariantCulture);
        var start = new ProcessStartInfo(command.FileName, [.. command.Arguments, parentId])
        {
            RedirectStandardInput = true,
            RedirectStandardOutput = true,
            RedirectStandardError = true,

            // What user code writes by a relative path, and a crash dump, stay out of the user's folder.
            WorkingDirectory = Path.GetTempPath(),
        };
        if (jitLog is not null)
            start.ArgumentList.Add(jitLog);

        settings.ApplyTo(start.Environment, command.Environment, jitLog);
        try
        {
            Process process = DependentProcess.Start(start);
            return new(process, process.StandardOutput.BaseStream, process.StandardInput.BaseStream, settings);
        }
        catch (Win32Exception error)
        {
            throw new DisasmDiffException(
                $"Could not start the runtime for {settings.Target}: {error.Message} Run 'disasmdiff doctor'.", error);
        }
    }

    /// <summary>Runs one exchange on the pipes under a time limit.</summary>
    public T Within<T>(TimeSpan timeLimit, Func<T> exchange)
    {
        watchdog.Change(limit = timeLimit, Timeout.InfiniteTimeSpan);
        try
        {
            return exchange();
        }
        catch (IOException)
        {
            throw Lost();
        }
        finally
        {
            watchdog.Change(Timeout.Infinite, Timeout.Infinite);
        }
    }

    public void Kill()
    {
        try
        {
            process.Kill();
        }
        catch (Exception error) when (error is InvalidOperationException or Win32Exception)
        {
            // It has ended already.
        }
    }

    public void Dispose()
    {
        watchdog.Dispose();
        Kill();
        process.WaitForExit(TimeSpan.FromSeconds(5));

        // A Process leaves open the pipes that its user has touched.
        requests.Dispose();
        answers.Dispose();
        if (errorReader is not null)
            process.StandardError.Dispose();
        process.Dispose();
    }

    public ProbeLostException Lost()
    {
        const int Hangup = 128 + 1, Interrupted = 128 + 2, Killed = 128 + 9, Terminated = 128 + 15;
        if (!process.WaitForExit(TimeSpan.FromSeconds(5)))
            Kill();

        process.WaitForExit();
        errorReader?.Join(TimeSpan.FromSeconds(1));
        string said = FirstErrorLine();

        bool killed = !timedOut && process.ExitCode is Hangup or Interrupted or Killed or Terminated;
        string symptom = killed ? $"was killed by signal {process.ExitCode - 128}" : DescribeEnd(said);
        string advice = killed
            ? "Run the command again; if memory ran out, select fewer methods or targets."
            : "Run 'disasmdiff doctor'.";
        return new ProbeLostException($"The probe for {settings.Target} {symptom}. {advice}", symptom) { WasKilled = killed };
    }

    private string DescribeEnd(string said)
    {
        if (timedOut)
            return string.Create(CultureInfo.InvariantCulture, $"did not finish in {limit.TotalSeconds} s (see --timeout)");

        if (said.Contains("Stack overflow", StringComparison.Ordinal))
            return "overflowed the stack";

        string lastWords = said.Length > 0 ? $" ({Printable.Line(said)})" : "";
        return $"ended the process with exit code {process.ExitCode}{lastWords}";
    }

    private string FirstErrorLine()
    {
        const StringSplitOptions WithoutBlanks = StringSplitOptions.TrimEntries | StringSplitOptions.RemoveEmptyEntries;

        // A runtime that fails fast may give the cause on a line of its own.
        lock (errorText)
            return errorText.ToString().Split('\n', WithoutBlanks).FirstOrDefault(line => line != "Process terminated.", "");
    }

    // All of it is read, so that a flood never blocks the probe; only the start is kept.
    private void ReadErrors()
    {
        var buffer = new char[4096];
        try
        {
            for (int length; (length = process.StandardError.Read(buffer)) > 0;)
            {
                lock (errorText)
                    errorText.Append(buffer, 0, Math.Min(length, KeptErrorText - errorText.Length));
            }
        }
        catch (Exception error) when (error is IOException or InvalidOperationException)
        {
            // The process was disposed of.
        }
    }

    /// <summary>Forgets what earlier steps wrote, so that a crash is explained by its own words.</summary>
    public void ClearErrorText()
    {
        lock (errorText)
            errorText.Clear();
    }
}
