using System.Globalization;
using System.Runtime.InteropServices;
using System.Text;

namespace DisasmDiff.Probe.Runs;

/// <summary>What counting a call needs of Windows.</summary>
internal static unsafe class WindowsTracing
{
    /// <summary>Frees the earlier area, if there is one. Null when there is no memory.</summary>
    public static byte* Map(byte* earlier, int size)
    {
        const int Release = 0x8000, ReserveAndCommit = 0x3000, ExecuteReadWrite = 0x40;
        if (earlier is not null)
            _ = VirtualFree(earlier, 0, Release);

        return VirtualAlloc(null, size, ReserveAndCommit, ExecuteReadWrite);
    }

    public static void WriteSystemCalls(BinaryWriter writer)
    {
        nint library = NativeLibrary.Load("ntdll.dll");
        foreach (string name in new[] { "NtReadFile", "NtWriteFile", "NtTerminateProcess" })
            writer.Write((long)NativeLibrary.GetExport(library, name));
    }

    /// <summary>The native modules, in the columns of Linux's <c>/proc/self/maps</c>.</summary>
    public static Stream ListLibraries()
    {
        const int MostModules = 4096, LongestPath = 1024;

        // From the start of a PE file, and then from its PE32+ header.
        const int Header = 0x3C, ImageSize = 0x50, ManagedHeader = 0xF8;

        nint* modules = stackalloc nint[MostModules];
        char* path = stackalloc char[LongestPath];
        int bytes = 0;
        _ = K32EnumProcessModules(-1, modules, MostModules * sizeof(nint), &bytes);

        var text = new StringBuilder();
        for (int i = 0; i < Math.Min(bytes / sizeof(nint), MostModules); i++)
        {
            long start = modules[i];
            byte* header = (byte*)start + *(int*)(start + Header);
            if (!IsWide(header) || *(int*)(header + ManagedHeader) != 0)
                continue;

            string name = new(path, 0, GetModuleFileNameW(modules[i], path, LongestPath));
            text.Append(
                CultureInfo.InvariantCulture, $"{start:x}-{start + *(uint*)(header + ImageSize):x} native - - - {name}\n");
        }

        return new MemoryStream(Encoding.UTF8.GetBytes(text.ToString()));
    }

    // An assembly for any CPU has the 32-bit header.
    private static bool IsWide(byte* header) => *(short*)(header + 0x18) == 0x20B;

    [DllImport("kernel32")]
    private static extern byte* VirtualAlloc(byte* address, nint size, int kind, int protection);

    [DllImport("kernel32")]
    private static extern int VirtualFree(byte* address, nint size, int kind);

    [DllImport("kernel32")]
    private static extern int K32EnumProcessModules(nint process, nint* modules, int size, int* needed);

    [DllImport("kernel32")]
    private static extern int GetModuleFileNameW(nint module, char* path, int length);
}
