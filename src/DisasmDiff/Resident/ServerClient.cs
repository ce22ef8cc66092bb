using System.ComponentModel;
using System.Diagnostics;
using System.Net.Sockets;
using System.Runtime.Versioning;
using System.Text;
using DisasmDiff.Output;

namespace DisasmDiff.Resident;

/// <summary>
/// Hands a command to the resident server, which it starts if need be. It runs before all else, so it loads little.
/// </summary>
internal static class ServerClient
{
    public const string OffOption = "--no-server";
    public const string Variable = "DISASMDIFF_SERVER";

    // Output is held back, so that a command can start again by itself. More than this is passed on as it comes.
    private const int MostHeld = 16 << 20;
    private const int StartMilliseconds = 3000;

    /// <summary>The exit code, or null when this process must run the command or was told to stop.</summary>
    public static int? TryRun(string[] arguments, CancellationToken cancellation)
    {
        if (!OperatingSystem.IsLinux() || !IsWanted() || !Array.TrueForAll(arguments, CanBeServed)
            || arguments is not ["diff" or "show" or "history" or "check", ..])
        {
            return null;
        }

        Socket? socket = null;
        int? exitCode = null;
        try
        {
            // In a new process the call and the socket each take some milliseconds. Connecting moves the current folder.
            string folder = Environment.CurrentDirectory;
            Task<byte[]> call = Task.Factory.StartNew(
                () => CommandCall.Encode(folder, arguments),
                CancellationToken.None, TaskCreationOptions.LongRunning, TaskScheduler.Default);
            var address = new ServerAddress();
            if ((socket = address.TryConnect() ?? Start(address, cancellation)) is null)
                return null;

            socket.Send(call.GetAwaiter().GetResult());
            using (cancellation.Register(() => socket.Shutdown(SocketShutdown.Send)))
                return exitCode = Relay(socket);
        }
        catch (Exception error) when (error.IsUserError() || error is SocketException or Win32Exception)
        {
            return null;
        }
        finally
        {
            // The end of the process closes it far sooner than the first Dispose does.
            if (exitCode is null)
                socket?.Dispose();
        }
    }

    private static bool IsWanted() => Environment.GetEnvironmentVariable(Variable) switch
    {
        null or "" => Environment.GetEnvironmentVariable("CI") is null or "" or "false" or "0",
        var value => value is not ("0" or "off" or "false"),
    };

    // These need the client's own descriptors, terminal or rights, or would never end.
    private static bool CanBeServed(string word)
    {
        foreach (string part in (string[])["/dev/", "/proc/", "pid:", "dump:", "--machine", "--watch", OffOption, "--help"])
        {
            if (word.Contains(part, StringComparison.OrdinalIgnoreCase))
                return false;
        }

        return word is not ("-" or "-h" or "-?" or "/h" or "/?");
    }

    [SupportedOSPlatform("linux")]
    private static Socket? Start(ServerAddress address, CancellationToken cancellation)
    {
        address.CreateFolder();
        string program = Environment.ProcessPath!;
        string[] tool = Path.GetFileName(program) == "dotnet" ? [Path.Combine(AppContext.BaseDirectory, "disasmdiff.dll")] : [];
        var start = new ProcessStartInfo(program, [.. tool, "server", "run"]);
        start.RedirectStandardInput = start.RedirectStandardOutput = start.RedirectStandardError = true;
        using Process server = Process.Start(start)!;
        for (var clock = Stopwatch.StartNew(); clock.ElapsedMilliseconds < StartMilliseconds
            && !cancellation.IsCancellationRequested; Thread.Sleep(5))
        {
            bool hasEnded = server.HasExited;
            if (address.TryConnect() is var socket && (socket is not null || hasEnded))
                return socket;
        }

        return null;
    }

    private static int? Relay(Socket socket)
    {
        // The first write sets the console up, which can be done while the server works.
        if (!TryPrint([new(Frame.Output, [])]))
            return (int)ExitCode.Error;

        using var reader = new BinaryReader(new NetworkStream(socket));
        List<Printed> held = [];
        long size = 0;
        try
        {
            while (true)
            {
                (Frame kind, byte[] content) = ((Frame)reader.ReadByte(), new byte[reader.ReadInt32()]);
                reader.ReadExactly(content);
                if (kind == Frame.Declined)
                    break;
                if (kind is Frame.Output or Frame.Errors)
                    held.Add(new(kind, content));

                size += kind == Frame.Output ? content.Length : 0;
                if ((size is 0 or > MostHeld || kind == Frame.Exit) && !TryPrint(held))
                    return (int)ExitCode.Error;
                if (kind == Frame.Exit)
                    return BitConverter.ToInt32(content);
            }
        }
        catch (IOException error)
        {
            if (error.InnerException is SocketException { SocketErrorCode: SocketError.TimedOut })
                EndHung(socket);
        }

        if (size <= MostHeld)
            return null;

        Console.Error.WriteLine(
            $"disasmdiff: The resident server ended in the middle of the result. Run the command again, with {OffOption}.");
        return (int)ExitCode.Error;
    }

    private static bool TryPrint(List<Printed> frames)
    {
        try
        {
            foreach ((Frame kind, byte[] content) in frames)
            {
                if (kind == Frame.Errors)
                    Console.Error.Write(Encoding.UTF8.GetString(content));
                else
                    Caller.Current.OpenOutput().Write(content);
            }

            frames.Clear();
            return true;
        }
        catch (IOException error)
        {
            Console.Error.WriteLine($"disasmdiff: Cannot write the result to standard output: {error.Message}");
            return false;
        }
    }

    /// <summary>Kills the server at the other end. Its probes end with it.</summary>
    public static void EndHung(Socket socket)
    {
        try
        {
            using var server = Process.GetProcessById(ServerAddress.OwnPeerOf(socket)!.Value);
            server.Kill();
        }
        catch (Exception error) when (error is ArgumentException or InvalidOperationException)
        {
            // It has ended by itself.
        }
    }

    // A list of tuples would need the JIT.
    private sealed record Printed(Frame Kind, byte[] Content);
}
