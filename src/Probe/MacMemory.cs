using System.Runtime.InteropServices;

namespace DisasmDiff.Probe;

/// <summary>This process's memory on macOS. Only reading another's takes root or an entitlement.</summary>
internal static unsafe class MacMemory
{
    private const string Library = "/usr/lib/libSystem.B.dylib";
    private const int SmallestPage = 4096;

    private static readonly uint Task = *(uint*)NativeLibrary.GetExport(NativeLibrary.Load(Library), "mach_task_self_");

    /// <summary>Gives the number of bytes read. The kernel refuses all of a range with a hole, so this asks by page.</summary>
    public static int Read(long address, byte* buffer, int length)
    {
        int done = 0;
        for (long read; done < length; done += (int)read)
        {
            long size = Math.Min(length - done, SmallestPage - ((address + done) & (SmallestPage - 1)));
            if (mach_vm_read_overwrite(Task, address + done, size, buffer + done, &read) != 0 || read == 0)
                break;
        }

        return done;
    }

    [DllImport(Library)]
    public static extern int dladdr(nint address, nint* place);

    [DllImport(Library)]
    private static extern int mach_vm_read_overwrite(uint task, long address, long size, byte* buffer, long* read);
}
