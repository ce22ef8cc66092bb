using DisasmDiff.Engine.Code;

namespace DisasmDiff.Engine.Sources.Jit.Inspecting;

/// <summary>The probe's memory, read a page at a time. Good only until the probe next runs something.</summary>
internal sealed class ProcessMemory(IRuntimeInspector inspector) : IProcessMemory
{
    private const int PageSize = 4096;

    private readonly Dictionary<ulong, byte[]> pages = [];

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

    private byte[] PageOf(ulong address)
    {
        if (!ISymbolizer.CouldBeAddress(address))
            return [];

        ulong start = address - address % PageSize;
        if (!pages.TryGetValue(start, out byte[]? page))
            pages[start] = page = inspector.Read(start, PageSize) is { Length: PageSize } whole ? whole : [];

        return page;
    }
}
