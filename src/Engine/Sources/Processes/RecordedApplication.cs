using System.Diagnostics;
using System.IO.Pipes;
using System.Runtime.InteropServices;
using DisasmDiff.Engine.Machines;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Engine.Sources.Jit.Probes;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Probe;

namespace DisasmDiff.Engine.Sources.Processes;

/// <summary>An application that runs with this process's standard streams, and is recorded as it ends.</summary>
internal sealed class RecordedApplication : IDisposable
{
    private const int Interrupt = 2, Quit = 3;

    private readonly AnonymousPipeServerStream requests = new(PipeDirection.Out, HandleInheritability.Inheritable);
    private readonly AnonymousPipeServerStream answers = new(PipeDirection.In, HandleInheritability.Inheritable);
    private readonly SemaphoreSlim heard = new(0);
    private readonly Stores stores;
    private readonly string folder;
    private readonly Process process;
    private readonly ProbeClient probe;
    private volatile bool isEnding;
    private int lateSignals;

    private RecordedApplication(Stores stores, string folder, ProcessStartInfo start, Launch launch, Target target)
    {
        (this.stores, this.folder) = (stores, folder);
        start.Environment[Handshake.RecorderVariable] =
            $"{requests.GetClientHandleAsString()},{answers.GetClientHandleAsString()}";
        process = DependentProcess.Start(start);
        requests.DisposeLocalCopyOfClientHandle();
        answers.DisposeLocalCopyOfClientHandle();

        string switches = string.Join('\n', start.Environment.Where(IsSwitch).Select(each => $"{each.Key}={each.Value}"));
        var settings = new ProbeSettings(target, Tier.FullOpts, switches, WithJitLog: false);
        probe =
            new ProbeClient(launch, settings, launch.Machine.IsEmulated, new ProbeProcess(process, answers, requests, settings));
    }

    public static async Task<RecordedApplication> StartAsync(
        Stores stores, string application, IEnumerable<string> arguments, Target target, CancellationToken cancellation)
    {
        if (!OperatingSystem.IsLinux())
            throw new DisasmDiffException("record works only on Linux. Start the application yourself, and use pid:N.");

        if (stores.Machines.For(target) is RemoteMachine)
        {
            throw new DisasmDiffException(
                "record runs only on this machine. Record on the other one and copy the file, or use --machine local.");
        }

        string folder = Directory.CreateDirectory(Path.Combine(ToolHome.Scratch, Path.GetRandomFileName())).FullName;
        var (start, launch) =
            await new ApplicationLauncher(stores, folder).PrepareAsync(application, arguments, target, cancellation);
        return new(stores, folder, start, launch, target);
    }

    /// <summary>Passes on a signal that this process got. Two more while the code is being read give that up.</summary>
    public async Task RelayAsync(int signal)
    {
        if (isEnding && Interlocked.Increment(ref lateSignals) > 2)
            probe.Kill();

        // A terminal sends these to the application too, which must not get them twice.
        TimeSpan patience = TimeSpan.FromSeconds(signal is not (Interrupt or Quit) ? 0 : probe.Launch.Machine.IsEmulated ? 3 : 1);
        if (!await heard.WaitAsync(patience) && !isEnding && !process.HasExited)
            _ = kill(process.Id, signal);
    }

    /// <summary>Waits until the application is about to end, and then reads its code.</summary>
    public Recording Record()
    {
        for (int word; (word = answers.ReadByte()) != Handshake.IsEnding; heard.Release())
        {
            if (word < 0)
                throw EndedUnseen();
        }

        isEnding = true;
        string[] lines = [.. Directory.GetFiles(folder, "perf-*.map").SelectMany(File.ReadLines)];
        using var job = new ProgressJob(stores.Progress, "Reading the application's code");
        probe.WaitUntilReady();
        Target target = probe.Settings.Target;
        var methods =
            new ProcessMethods(probe.Inspector, PerfMap.Read(lines, probe.Inspector), probe.Launch.Runtime.FrameworkFolder);
        Recording recording =
            RecordingMaker.Make(target, methods, ApplicationView.Of(probe, methods), job, CancellationToken.None);
        probe.ThrowIfLost();
        return recording with { Emulated = probe.Launch.Machine.IsEmulated };
    }

    /// <summary>Lets the application go on to its end, and gives its exit code.</summary>
    public int Release()
    {
        requests.Dispose();
        isEnding = false;
        process.WaitForExit();
        return process.ExitCode;
    }

    public void Dispose()
    {
        probe.Dispose();
        heard.Dispose();
        Disk.TryDelete(folder);
    }

    private static bool IsSwitch(KeyValuePair<string, string?> variable) =>
        variable.Key.Contains("_Enable", StringComparison.Ordinal);

    [DllImport("libc")]
    private static extern int kill(int process, int signal);

    private DisasmDiffException EndedUnseen()
    {
        process.WaitForExit();
        return new(
            $"The application ended with exit code {process.ExitCode}, and nothing was recorded. "
            + "It must start, allow startup hooks, and end by returning, by an exception, or by Ctrl-C or SIGTERM. "
            + "For one that crashes, list its dump with dump:FILE.");
    }
}
