using System.Net.Sockets;
using System.Text;
using DisasmDiff.Engine;
using DisasmDiff.Output;

namespace DisasmDiff.Resident;

/// <summary>A client as the server's command sees it. What is written after the client has gone is dropped.</summary>
internal sealed class ServedCaller(Socket socket, CommandCall call, WarmRuntimes warm) : Caller
{
    private readonly Lock sending = new();

    public override TextWriter Errors => new ErrorWriter(this);

    public override bool HasTerminalOutput => call.HasTerminalOutput;

    public override bool HasTerminalErrors => call.HasTerminalErrors;

    public override (int Width, int Height) Size => call.Size;

    public override WarmRuntimes Warm => warm;

    public override Stream OpenOutput() => new OutputStream(this);

    public void Send(Frame frame, ReadOnlySpan<byte> content = default)
    {
        try
        {
            lock (sending)
                socket.Send([(byte)frame, .. BitConverter.GetBytes(content.Length), .. content]);
        }
        catch (Exception error) when (error is SocketException or ObjectDisposedException)
        {
            // The command is being cancelled for that.
        }
    }

    private sealed class ErrorWriter(ServedCaller caller) : TextWriter
    {
        public override Encoding Encoding => Encoding.UTF8;

        public override void Write(char value) => Write(value.ToString());

        public override void Write(string? value) => caller.Send(Frame.Errors, Encoding.GetBytes(value ?? ""));

        public override void WriteLine(string? value) => Write(value + NewLine);
    }

    // In a derived class, the overload for spans comes here too.
    private sealed class OutputStream(ServedCaller caller) : MemoryStream
    {
        public override void Write(byte[] buffer, int offset, int count) =>
            caller.Send(Frame.Output, buffer.AsSpan(offset, count));
    }
}
