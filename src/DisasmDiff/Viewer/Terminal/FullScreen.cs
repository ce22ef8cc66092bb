using System.Threading.Channels;
using DisasmDiff.Engine;
using DisasmDiff.Output;
using Spectre.Console;

namespace DisasmDiff.Viewer.Terminal;

/// <summary>
/// The terminal, taken over until this is disposed. Keys, resizes and the results of work arrive as one queue of events.
/// </summary>
internal sealed class FullScreen : IDisposable
{
    private static readonly TimeSpan ResizePoll = TimeSpan.FromMilliseconds(50);

    private readonly Channel<ViewEvent> events = Channel.CreateUnbounded<ViewEvent>();
    private readonly ScreenWriter writer;
    private readonly ProgressBar progress;
    private readonly Timer resizes;
    private Resized measured = Measure();

    public FullScreen(TextWriter output, ProgressBar progress)
    {
        // Asking Spectre.Console is also what turns escape sequences on in a Windows console.
        if (OperatingSystem.IsWindows() && !AnsiConsole.Profile.Capabilities.Ansi)
            throw new DisasmDiffException("This console cannot draw the viewer. Use Windows Terminal, or 'disasmdiff diff'.");

        // Ctrl-C and Ctrl-Z become keys. As signals they would reach the probes too, and stop them with the screen still taken.
        Console.TreatControlCAsInput = true;
        writer = new(output, colour: string.IsNullOrEmpty(Environment.GetEnvironmentVariable("NO_COLOR")));
        this.progress = progress;
        progress.Redirect = update => Post(new Progressed(Describe(update)));
        writer.Enter();
        resizes = new Timer(_ => NoticeResize(), null, ResizePoll, ResizePoll);
        new Thread(ReadKeys) { IsBackground = true, Name = "Keys" }.Start();
    }

    public static bool IsAvailable =>
        !Console.IsInputRedirected && !Console.IsOutputRedirected && Environment.GetEnvironmentVariable("TERM") != "dumb";

    public void Post(ViewEvent happening) => events.Writer.TryWrite(happening);

    /// <summary>Runs work beside the view. What it throws ends <see cref="RunAsync"/>, so the terminal is restored.</summary>
    public void Start(Func<Task> work) =>
        Task.Run(work).ContinueWith(
            task => events.Writer.TryComplete(task.Exception!.InnerException), TaskContinuationOptions.OnlyOnFaulted);

    /// <summary>Draws and updates a state until <paramref name="update"/> gives null. False means that Ctrl-C ended it.</summary>
    public async Task<bool> RunAsync<TState>(
        TState first,
        Func<TState, ViewEvent, TState?> update,
        Func<TState, IEnumerable<ScreenRow>> draw,
        CancellationToken cancellation)
        where TState : class
    {
        var size = measured;
        var state = update(first, size);
        while (state is not null)
        {
            writer.Draw(draw(state).Take(size.Height), size.Width);

            // All that waits is handled before the next drawing, so a held key never runs ahead of the screen.
            await events.Reader.WaitToReadAsync(cancellation);
            while (state is not null && events.Reader.TryRead(out var happening))
            {
                if (happening is KeyPressed { Key: "Ctrl-C" })
                    return false;
                if (happening is Resized or KeyPressed { Key: "Ctrl-L" })
                    writer.Forget();
                size = happening as Resized ?? size;
                state = update(state, happening);
            }
        }

        return true;
    }

    public void Dispose()
    {
        resizes.Dispose();
        try
        {
            writer.Leave();
            Console.TreatControlCAsInput = false;
            progress.EndRedirect();
        }
        catch (IOException)
        {
            // The terminal was closed, so there is nothing to restore.
        }
    }

    private static Resized Measure() => new(Screen.Size.Width, Screen.Size.Height);

    private static string Describe(ProgressUpdate update) =>
        update.Finished ? "" : update.Total > 0 ? $"{update.Job} {Math.Min(100, update.Done * 100 / update.Total)}%" : update.Job;

    private void NoticeResize()
    {
        if (Measure() is var size && size != measured)
            Post(measured = size);
    }

    private void ReadKeys()
    {
        try
        {
            while (events.Writer.TryWrite(KeyPressed.Of(Console.ReadKey(intercept: true))))
                continue;
        }
        catch (Exception exception) when (exception is IOException or InvalidOperationException)
        {
            events.Writer.TryComplete(new DisasmDiffException("The terminal was closed.", exception));
        }
    }
}
