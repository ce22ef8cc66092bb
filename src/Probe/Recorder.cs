using System.Globalization;
using System.Runtime.InteropServices;
using Microsoft.Win32.SafeHandles;

namespace DisasmDiff.Probe;

/// <summary>Does nothing while an application runs. When that is about to end, it holds it up and serves as its probe.</summary>
internal sealed class Recorder
{
    private readonly object serving = new();
    private readonly FileStream input;
    private readonly FileStream output;
    private readonly PosixSignalRegistration[] signals;
    private volatile bool hasBegun;

    private Recorder(string[] descriptors)
    {
        (input, output) = (Open(descriptors[0], FileAccess.Read), Open(descriptors[1], FileAccess.Write));
        signals = Array.ConvertAll(
            [PosixSignal.SIGINT, PosixSignal.SIGTERM, PosixSignal.SIGHUP, PosixSignal.SIGQUIT],
            signal => PosixSignalRegistration.Create(signal, OnSignal));
        AppDomain.CurrentDomain.ProcessExit += (_, _) => Serve();
        AppDomain.CurrentDomain.UnhandledException += (_, _) => Serve();
    }

    public static void Attach()
    {
        if (Environment.GetEnvironmentVariable(Handshake.RecorderVariable) is not { } channel)
            return;

        // The application's own children are not recorded.
        string hooks = Environment.GetEnvironmentVariable("DOTNET_STARTUP_HOOKS")!;
        int end = hooks.IndexOf(Path.PathSeparator);
        Environment.SetEnvironmentVariable("DOTNET_STARTUP_HOOKS", end < 0 ? null : hooks[(end + 1)..]);
        foreach (string name in (string[])[Handshake.RecorderVariable, "DOTNET_PerfMapEnabled", "DOTNET_PerfMapJitDumpPath"])
            Environment.SetEnvironmentVariable(name, null);
        _ = new Recorder(channel.Split(','));
    }

    private static FileStream Open(string text, FileAccess access)
    {
        const int SetFlags = 2, CloseOnExec = 1;
        int descriptor = int.Parse(text, CultureInfo.InvariantCulture);
        _ = fcntl(descriptor, SetFlags, CloseOnExec);
        return new FileStream(new SafeFileHandle((nint)descriptor, ownsHandle: false), access);
    }

    [DllImport("libc")]
    private static extern int fcntl(int descriptor, int command, int argument);

    // An application that has handled the signal goes on, and is recorded when it exits.
    private void OnSignal(PosixSignalContext context)
    {
        lock (output)
        {
            if (!hasBegun)
                Say(Handshake.GotSignal);
        }

        if (!context.Cancel)
            Serve();
    }

    private void Say(byte word)
    {
        output.WriteByte(word);
        output.Flush();
    }

    private void Serve()
    {
        lock (serving)
        {
            lock (output)
            {
                if (hasBegun)
                    return;
                hasBegun = true;
                Say(Handshake.IsEnding);
            }

            Server.Serve(input, output, jitLog: null, isInApplication: true);
            GC.KeepAlive(signals);
        }
    }
}
