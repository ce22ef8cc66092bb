using DisasmDiff.Engine.Sources.Jit.Inspecting;
using DisasmDiff.Probe;

namespace DisasmDiff.Engine.Sources.Jit.Probes;

/// <summary>Asks the DAC inside the probe, since ClrMD cannot see into an emulated process or another machine.</summary>
internal sealed class ProbeInspector(ProbeClient probe) : IRuntimeInspector
{
    public void Refresh() => Ask(Request.FlushDac, 0, _ => 0);

    public byte[] Read(ulong address, int length) => probe.Ask(
        Request.ReadMemory,
        writer =>
        {
            writer.Write(address);
            writer.Write(length);
        },
        reader =>
        {
            var bytes = new byte[reader.ReadInt32()];
            reader.ReadExactly(bytes);
            return bytes;
        });

    public RuntimeMethod? DescribeMethod(ulong handle) =>
        this.AskUntilAnswered(() => Ask(Request.DescribeMethod, handle, ReadMethod));

    public string? NameMethod(ulong handle) => Ask(Request.NameMethod, handle, ReadName);

    public string? NameType(ulong methodTable) => Ask(Request.NameType, methodTable, ReadName);

    public string? NameModule(ulong handle) =>
        Ask(Request.NameModule, handle, ReadName) is { } path ? probe.LocalPathOf(path) : null;

    public string? NameHelper(ulong address) => Ask(Request.NameHelper, address, ReadName);

    public ManagedCode? FindCode(ulong address) => Ask(Request.FindCode, address, reader =>
    {
        var range = new ManagedCode(reader.ReadUInt64(), reader.ReadUInt64(), reader.ReadInt32(), reader.ReadBoolean());
        return range.Method == 0 ? null : range;
    });

    public IEnumerable<(int IlOffset, ulong Address)> MapIl(ulong code) => Ask(Request.MapIl, code, reader =>
    {
        List<(int, ulong)> rows = [];
        while (reader.ReadBoolean())
            rows.Add((reader.ReadInt32(), reader.ReadUInt64()));

        return rows;
    });

    // The DAC ends with its probe.
    public void Dispose()
    {
    }

    private static string? ReadName(BinaryReader reader) => reader.ReadString() is { Length: > 0 } name ? name : null;

    private RuntimeMethod? ReadMethod(BinaryReader reader) => reader.ReadBoolean()
        ? new RuntimeMethod(reader.ReadUInt64(), reader.ReadInt32(), probe.LocalPathOf(reader.ReadString()))
        : null;

    private T Ask<T>(Request request, ulong address, Func<BinaryReader, T> read) =>
        probe.Ask(request, writer => writer.Write(address), read);
}
