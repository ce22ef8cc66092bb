using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace DisasmDiff.Probe;

/// <summary>Decides where things go whose place shapes the JIT's code.</summary>
internal static class Placement
{
    private const int Page = 4096;

    /// <summary>Uses up the page that the heap of types is in, and a little of the next, so that no address ends in 0.</summary>
    public static void StartPage()
    {
        const int Little = 32;
        int rest = (int)(-((long)Allocate(Little) + Little) & (Page - 1));
        if (rest > 0)
            _ = Allocate(rest);

        _ = Allocate(Little);
    }

    /// <summary>
    /// The x64 JIT reaches data near the runtime with a shorter instruction. An assembly lands there only if it fits a gap
    /// between the native libraries, whose sizes are random. With the gaps filled, every assembly lies far.
    /// </summary>
    public static void FillNearGaps()
    {
        const int PrivateAnonymousUnreserved = 0x4022;
        const long Reach = 1L << 32;
        if (!OperatingSystem.IsLinux() || RuntimeInformation.ProcessArchitecture != Architecture.X64)
            return;

        // Types lie at the low end of what is near.
        long low = (long)typeof(object).TypeHandle.Value;
        for (nint size = 1 << 28; size >= Page;)
        {
            nint gap = mmap(0, size, 0, PrivateAnonymousUnreserved, -1, 0);
            if (gap > low && gap < low + Reach)
                continue;

            _ = munmap(gap, size);
            size /= 4;
        }
    }

    private static nint Allocate(int size) => RuntimeHelpers.AllocateTypeAssociatedMemory(typeof(Placement), size);

    [DllImport("libc")]
    private static extern nint mmap(nint address, nint size, int protection, int flags, int file, nint offset);

    [DllImport("libc")]
    private static extern int munmap(nint address, nint size);
}
