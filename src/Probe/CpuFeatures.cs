using System.Runtime.InteropServices;
using System.Runtime.Intrinsics.Arm;
using System.Runtime.Intrinsics.X86;

namespace DisasmDiff.Probe;

/// <summary>The features that the JIT may use here, for Engine to hold against the CPU profile.</summary>
internal static class CpuFeatures
{
    public static string Describe() => RuntimeInformation.ProcessArchitecture == Architecture.Arm64 ? Arm64() : X64();

    private static string X64() =>
        Name(Sse42.IsSupported, "sse4.2") + Name(Popcnt.IsSupported, "popcnt")
        + Name(System.Runtime.Intrinsics.X86.Aes.IsSupported, "aes") + Name(Pclmulqdq.IsSupported, "pclmulqdq")
        + Name(Avx.IsSupported, "avx") + Name(Avx2.IsSupported, "avx2") + Name(Bmi1.IsSupported, "bmi1")
        + Name(Bmi2.IsSupported, "bmi2") + Name(Fma.IsSupported, "fma") + Name(Lzcnt.IsSupported, "lzcnt")
        + Name(Supports("Avx512F"), "avx512") + Name(Supports("Avx10v1"), "avx10") + Name(Supports("Gfni"), "gfni");

    private static string Arm64()
    {
        const int HardwareCapabilities = 16;

        // No API tells of atomics or RCpc. Outside Linux, the dot product stands for them: it came later than both.
        ulong bits = OperatingSystem.IsLinux() ? getauxval(HardwareCapabilities) : Dp.IsSupported ? 1u << 8 | 1u << 15 : 0;
        return Name(Crc32.IsSupported, "crc32") + Name(System.Runtime.Intrinsics.Arm.Aes.IsSupported, "aes")
            + Name(Sha256.IsSupported, "sha2") + Name(Dp.IsSupported, "dotprod") + Name(Rdm.IsSupported, "rdm")
            + Name((bits >> 8 & 1) != 0, "lse") + Name((bits >> 15 & 1) != 0, "rcpc")
            + Name((bits >> 26 & 1) != 0, "rcpc2") + Name((bits >> 22 & 1) != 0, "sve");
    }

    private static string Name(bool present, string name) => present ? name + " " : "";

    // These classes are newer than the framework that the probe is built for.
    private static bool Supports(string name) =>
        typeof(object).Assembly.GetType("System.Runtime.Intrinsics.X86." + name)
            ?.GetMethod("get_IsSupported")?.Invoke(null, null) is true;

    [DllImport("libc")]
    private static extern nuint getauxval(nuint type);
}
