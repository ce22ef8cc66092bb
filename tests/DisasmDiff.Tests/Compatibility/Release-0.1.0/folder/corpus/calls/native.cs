//@ targets 6-x64, 8-x64, 10.0.12-x64, x64 11, 7-arm64, arm64@neoverse-n1 10
using System.Runtime.InteropServices;

public static class Native
{
    [DllImport("libc", EntryPoint = "abs")]
    private static extern int Abs(int value);

    public static int Magnitude(int value) => Abs(value);
}
