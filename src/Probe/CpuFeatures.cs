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

        // No API tells of atomics or RCpc, and .NET 6 and 7 overlook the dot product on Linux. Elsewhere it stands for them all.
        ulong bits = OperatingSystem.IsLinux() ? getauxval(HardwareCapabilities) : Dp.IsSupported ? (1u << 21) - 1 : 0;
        string Has(int bit, string name) => Name((bits >> bit & 1) != 0, name);

        return Has(3, "aes") + Has(6, "sha2") + Has(7, "crc32") + Has(8, "lse") + Has(12, "rdm") + Has(15, "rcpc")
            + Has(20, "dotprod") + Has(22, "sve") + Has(26, "rcpc2") + Name(Dp.IsSupported || Rdm.IsSupported, "armv8.1");
    }

    private static string Name(bool present, string name) => present ? name + " " : "";

    // These classes are newer than the framework that the probe is built for.
    private static bool Supports(string name) =>
        typeof(object).Assembly.GetType("System.Runtime.Intrinsics.X86." + name)
            ?.GetMethod("get_IsSupported")?.Invoke(null, null) is true;

    [DllImport("libc")]
    private static extern nuint getauxval(nuint type);
}
