using System.Buffers.Binary;

namespace DisasmDiff.Engine.Sources.Jit.Inspecting;

/// <summary>The probe's memory, read a page at a time. Good only until the probe next runs something.</summary>
internal sealed class ProcessMemory(IRuntimeInspector inspector)
{
    private const int PageSize = 4096;

    private readonly Dictionary<ulong, byte[]> pages = [];

    /// <summary>A 64-bit process has nothing that the JIT refers to below 4 GB, and nothing at all above 48 bits.</summary>
    public static bool CouldBeAddress(ulong value) => value is >= 1UL << 32 and < 1UL << 48;

    public bool IsMapped(ulong address) => PageOf(address).Length > 0;

    /// <summary>Gives fewer bytes than asked for where the mapping ends.</summary>
    public ReadOnlySpan<byte> Read(ulong address, int length)
    {
        byte[] page = PageOf(address);
        int start = (int)(address % PageSize);
        if (page.Length == 0 || start + length <= PageSize)
            return page.Length == 0 ? [] : page.AsSpan(start, length);

        var bytes = new List<byte>(length);
        for (; bytes.Count < length && page.Length > 0; start = 0, page = PageOf(address + (ulong)bytes.Count))
            bytes.AddRange(page.AsSpan(start, Math.Min(PageSize - start, length - bytes.Count)));

        return bytes.ToArray();
    }

    /// <summary>Gives 0 where nothing is mapped.</summary>
    public ulong Read64(ulong address) =>
        BinaryPrimitives.TryReadUInt64LittleEndian(Read(address, 8), out ulong value) ? value : 0;

    public uint Read32(ulong address) => BinaryPrimitives.TryReadUInt32LittleEndian(Read(address, 4), out uint value) ? value : 0;

    private byte[] PageOf(ulong address)
    {
        if (!CouldBeAddress(address))
            return [];

        ulong start = address - address % PageSize;
        if (!pages.TryGetValue(start, out byte[]? page))
            pages[start] = page = inspector.Read(start, PageSize) is { Length: PageSize } whole ? whole : [];

        return page;
    }
}
