using System.Globalization;
using System.Runtime.InteropServices;

namespace DisasmDiff.Resident;

/// <summary>Frees the server of the command that started it, so that no shell or script waits for it.</summary>
internal static class Detaching
{
    public static void LeaveCaller()
    {
        const int GetFlags = 1, CloseOnExec = 1;
        _ = setsid();

        // The runtime opens all its own files with that flag, so one without it was inherited.
        using var nowhere = File.OpenHandle("/dev/null", FileMode.Open, FileAccess.ReadWrite, FileShare.ReadWrite);
        foreach (string entry in Directory.GetFileSystemEntries("/proc/self/fd"))
        {
            int descriptor = int.Parse(Path.GetFileName(entry), CultureInfo.InvariantCulture);
            if (descriptor <= 2)
                _ = dup2((int)nowhere.DangerousGetHandle(), descriptor);
            else if ((fcntl(descriptor, GetFlags, 0) & CloseOnExec) == 0)
                _ = close(descriptor);
        }

        Environment.CurrentDirectory = "/";
    }

    [DllImport("libc")]
    private static extern int setsid();

    [DllImport("libc")]
    private static extern int fcntl(int descriptor, int command, int argument);

    [DllImport("libc")]
    private static extern int dup2(int from, int to);

    [DllImport("libc")]
    private static extern int close(int descriptor);
}
