using System.Buffers.Binary;
using System.Net.Sockets;
using System.Text;

namespace DisasmDiff.Tests.Runs;

/// <summary>Steps an Arm64 program through qemu's own debugger, on a socket in a folder of the test's.</summary>
internal sealed class GdbStub : IDisposable
{
    private const int LinkRegister = 30, ProgramCounter = 32, Trap = 5;

    private readonly NetworkStream stream;
    private readonly BufferedStream input;

    public GdbStub(string path)
    {
        Assert.True(SpinWait.SpinUntil(() => Path.Exists(path), TimeSpan.FromMinutes(1)), "qemu made no socket.");
        var socket = new Socket(AddressFamily.Unix, SocketType.Stream, ProtocolType.Unspecified) { ReceiveTimeout = 180_000 };
        Assert.True(SpinWait.SpinUntil(() => TryConnect(socket, path), TimeSpan.FromMinutes(1)), "qemu does not listen.");
        stream = new(socket, ownsSocket: true);
        input = new(stream);

        // qemu gives out single registers only to a debugger that has read their description.
        Ask("qXfer:features:read:target.xml:0,400");
    }

    /// <summary>Runs to the next breakpoint, and gives each address from there until the return to the caller.</summary>
    public List<long> NextCall()
    {
        var stop = Ask("c");
        while (Convert.ToInt32(stop[1..3], 16) != Trap)
            stop = Ask($"C{stop[1..3]}");

        var thread = stop.Split("thread:")[1].TrimEnd(';');
        Ask($"Hg{thread}");
        var (back, address) = (Register(LinkRegister), Register(ProgramCounter) + 4);
        Ask($"P{ProgramCounter:x}={Convert.ToHexString(BitConverter.GetBytes(address))}");
        List<long> addresses = [];
        for (; address != back; address = Register(ProgramCounter))
        {
            addresses.Add(address);
            Ask($"vCont;s:{thread}");
        }

        return addresses;
    }

    public void Dispose() => input.Dispose();

    private static bool TryConnect(Socket socket, string path)
    {
        try
        {
            socket.Connect(new UnixDomainSocketEndPoint(path));
            return true;
        }
        catch (SocketException)
        {
            return false;
        }
    }

    private long Register(int number) => BinaryPrimitives.ReadInt64LittleEndian(Convert.FromHexString(Ask($"p{number:x}")));

    private string Ask(string request)
    {
        stream.Write(Encoding.ASCII.GetBytes($"${request}#{request.Sum(letter => letter) % 256:x2}"));
        var packet = new StringBuilder();
        for (int next; (next = input.ReadByte()) != '#';)
            packet.Append(next >= 0 ? (char)next : throw new EndOfStreamException());

        input.ReadExactly(new byte[2]);
        stream.Write("+"u8);
        return packet.ToString().Split('$', 2)[1];
    }
}
