using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine;

/// <summary>A part of an instruction set that .NET tells apart.</summary>
/// <param name="Name">As profiles and the probe spell it.</param>
/// <param name="Arch">The architecture that it belongs to.</param>
/// <param name="Since">The first major version that uses it.</param>
/// <param name="Switches">Each follows <c>DOTNET_Enable</c> in a switch of some version; the others ignore it.</param>
/// <param name="CompilerNames">As <c>--instruction-set</c> takes it.</param>
internal sealed record CpuFeature(string Name, Arch Arch, int Since, string Switches, string CompilerNames)
{
    public static ImmutableArray<CpuFeature> All { get; } =
    [
        new("crc32", Arch.Arm64, 6, "Arm64Crc32", "crc"),
        new("aes", Arch.Arm64, 6, "Arm64Aes", "aes"),
        new("sha2", Arch.Arm64, 6, "Arm64Sha1 Arm64Sha256", "sha1,sha2"),
        new("lse", Arch.Arm64, 6, "Arm64Atomics", "lse"),
        new("rdm", Arch.Arm64, 6, "Arm64Rdm", "rdma"),
        new("dotprod", Arch.Arm64, 6, "Arm64Dp", "dotprod"),
        new("rcpc", Arch.Arm64, 7, "Arm64Rcpc", "rcpc"),
        new("fp16", Arch.Arm64, 11, "Arm64Fp16", "fp16"),
        new("rcpc2", Arch.Arm64, 9, "Arm64Rcpc2", "rcpc2") { IsUnseenOnWindows = true },
        new("sha3", Arch.Arm64, 11, "Arm64Sha3", "sha3"),
        new("sm4", Arch.Arm64, 11, "Arm64Sm4", "sm4") { IsUnseenOnWindows = true },
        new("sve", Arch.Arm64, 9, "Arm64Sve", "sve"),
        new("sve2", Arch.Arm64, 10, "Arm64Sve2", "sve2"),
        new("sve-aes", Arch.Arm64, 11, "Arm64SveAes", "sve_aes"),
        new("sve-sha3", Arch.Arm64, 11, "Arm64SveSha3", "sve_sha3"),
        new("sve-sm4", Arch.Arm64, 11, "Arm64SveSm4", "sve_sm4"),
        new("cssc", Arch.Arm64, 11, "Arm64Cssc", "cssc") { IsUnseenOnWindows = true, IsOptIn = true },

        new("sse4.2", Arch.X64, 6, "SSE42", "sse4.2") { Renamed = (11, "") },
        new("popcnt", Arch.X64, 6, "POPCNT", "popcnt") { Renamed = (10, "") },
        new("aes", Arch.X64, 6, "AES", "aes"),
        new("pclmulqdq", Arch.X64, 6, "PCLMULQDQ", "pclmul") { Renamed = (10, "") },
        new("avx", Arch.X64, 6, "AVX", "avx"),
        new("avx2", Arch.X64, 6, "AVX2", "avx2"),
        new("bmi1", Arch.X64, 6, "BMI1", "bmi") { Renamed = (10, "") },
        new("bmi2", Arch.X64, 6, "BMI2", "bmi2") { Renamed = (10, "") },
        new("fma", Arch.X64, 6, "FMA", "fma") { Renamed = (10, "") },
        new("lzcnt", Arch.X64, 6, "LZCNT", "lzcnt") { Renamed = (10, "") },
        new("movbe", Arch.X64, 7, "MOVBE", "movbe") { Renamed = (10, "") },
        new("avx512", Arch.X64, 8, "AVX512 AVX512F",
            "avx512f,avx512f_vl,avx512bw,avx512bw_vl,avx512cd,avx512cd_vl,avx512dq,avx512dq_vl") { Renamed = (10, "avx512") },

        // No profile has these. They are here to be switched off.
        new("avx512-extensions", Arch.X64, 8, "AVX512VBMI AVX512v2 AVX512v3 AVX512VP2INTERSECT AVX512BMM", ""),
        new("avx10", Arch.X64, 9, "AVX10v1 AVX10v2", ""),
        new("gfni", Arch.X64, 10, "GFNI", ""),
        new("others", Arch.X64, 6, "APX AVXVNNI AVXVNNIINT AVXIFMA VAES VPCLMULQDQ SHA WAITPKG X86Serialize", ""),
    ];

    /// <summary>Windows has no way to ask for it, so .NET takes it to be absent there.</summary>
    public bool IsUnseenOnWindows { get; private init; }

    /// <summary>The JIT leaves it unused unless its switch is set to 1.</summary>
    public bool IsOptIn { get; private init; }

    /// <summary>The compilers' name for it from some version on; none where another feature's covers it.</summary>
    private (int Since, string Names)? Renamed { get; init; }

    public string CompilerNamesOn(int major) => major >= Renamed?.Since ? Renamed.Value.Names : CompilerNames;

    public bool IsSeenBy(int major, TargetOs os) => major >= Since && !(IsUnseenOnWindows && os == TargetOs.Windows);
}
