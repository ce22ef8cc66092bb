using System.Runtime.InteropServices;

namespace DisasmDiff.Probe;

/// <summary>The standard streams of Windows, where the system has handles and the C runtime has descriptors of its own.</summary>
internal static unsafe class WindowsStreams
{
    private const string CRuntime = "ucrtbase";

    /// <summary>Gives the handles of the parent's pipes, which nothing else can then reach.</summary>
    public static (nint Input, nint Output) TakeOver(string? jitLog)
    {
        const int Input = -10, Output = -11, FirstFree = 3;
        const int NoErrorDialogs = 0x8003;

        // A crash is to end the probe, and not to wait for a click.
        _ = SetErrorMode(NoErrorDialogs);

        (int input, int output) = (_dup(0), _dup(1));
        int nowhere = Open("NUL");
        int listings = jitLog is not null && Environment.Version.Major == 7 ? Open(jitLog) : nowhere;

        // The JIT of .NET 6 and 7 prints to a duplicate of standard output that it made as it started. A new descriptor is the
        // lowest that is free, so all below ours are open.
        for (int descriptor = FirstFree; descriptor < input; descriptor++)
        {
            if (CompareObjectHandles(_get_osfhandle(descriptor), _get_osfhandle(output)) != 0)
                _ = _dup2(listings, descriptor);
        }

        _ = _dup2(nowhere, 0);
        _ = _dup2(listings, 1);
        _ = SetStdHandle(Input, 0);
        _ = SetStdHandle(Output, 0);
        return (Private(input), Private(output));
    }

    public static void Flush() => _ = fflush(0);

    // A process that user code starts would inherit the pipe, and hold it open after the probe had died.
    private static nint Private(int descriptor)
    {
        const int Inherited = 1;
        nint handle = _get_osfhandle(descriptor);
        _ = SetHandleInformation(handle, Inherited, 0);
        return handle;
    }

    private static int Open(string path)
    {
        const int ReadWriteBinary = 0x8002;
        fixed (char* name = path)
            return _wopen(name, ReadWriteBinary, 0);
    }

    [DllImport(CRuntime)]
    private static extern int _dup(int descriptor);

    [DllImport(CRuntime)]
    private static extern int _dup2(int from, int to);

    [DllImport(CRuntime)]
    private static extern int _wopen(char* path, int flags, int mode);

    [DllImport(CRuntime)]
    private static extern nint _get_osfhandle(int descriptor);

    [DllImport(CRuntime)]
    private static extern int fflush(nint stream);

    [DllImport("kernelbase")]
    private static extern int CompareObjectHandles(nint first, nint second);

    [DllImport("kernel32")]
    private static extern int SetStdHandle(int which, nint handle);

    [DllImport("kernel32")]
    private static extern int SetHandleInformation(nint handle, int mask, int flags);

    [DllImport("kernel32")]
    private static extern int SetErrorMode(int mode);
}
