using System.CommandLine;
using System.Net.Sockets;
using DisasmDiff.Engine;
using DisasmDiff.Resident;

namespace DisasmDiff.Commands;

internal sealed class ServerCommand : Command
{
    private const string IdleVariable = "DISASMDIFF_SERVER_IDLE_SECONDS";
    private const string None = "No server is running.";

    public ServerCommand(CommandRunner runner)
        : base("server", "The resident server, which keeps the compiler and the runtimes warm between commands.")
    {
        var status = new Command("status", "Say whether it is running.");
        var stop = new Command("stop", "End it and its runtimes.");
        var run = new Command("run") { Hidden = true };
        status.SetAction(_ => Console.WriteLine(Ask(Frame.Status)));
        stop.SetAction(_ => Console.WriteLine(Ask(Frame.Stop)));
        run.SetAction((_, cancellation) =>
        {
            if (!OperatingSystem.IsLinux())
                throw new DisasmDiffException("The resident server runs only on Linux. Commands work without it.");

            int idle = int.TryParse(Environment.GetEnvironmentVariable(IdleVariable), provider: null, out int seconds)
                ? seconds
                : 300;
            using var server = new ResidentServer(runner, TimeSpan.FromSeconds(idle));
            server.Run(cancellation);
            return Task.CompletedTask;
        });
        Add(status);
        Add(stop);
        Add(run);
    }

    private static string Ask(Frame question)
    {
        using Socket? socket = OperatingSystem.IsLinux() ? new ServerAddress().TryConnect() : null;
        if (socket is null)
            return None;

        var (id, answer) = (ServerAddress.OwnPeerOf(socket), new byte[sizeof(int)]);
        try
        {
            socket.Send([(byte)question]);
            if (socket.Receive(answer) > 0)
                return $"The server is process {id}. Commands served: {BitConverter.ToInt32(answer)}.";
        }
        catch (SocketException error) when (error.SocketErrorCode == SocketError.TimedOut)
        {
            ServerClient.EndHung(socket);
        }

        return $"The server, process {id}, has ended.";
    }
}
