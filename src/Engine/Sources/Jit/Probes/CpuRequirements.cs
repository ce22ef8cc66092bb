using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Sources.Jit.Probes;

/// <summary>A CPU profile as a list of features. Switches can only turn features off, so the probe's answer is checked.</summary>
/// <param name="Present">Features that the probe must find.</param>
/// <param name="Absent">Features that the probe must not find once the switches are set.</param>
/// <param name="SwitchedOff">Each is a <c>DOTNET_Enable…</c> switch on some version; the others ignore it.</param>
internal sealed record CpuRequirements(string Present, string Absent, string SwitchedOff)
{
    private const string BeyondN1 = "Arm64Rcpc2 Arm64Sve Arm64Sve2 Arm64Sha3 Arm64Sm4 Arm64Cssc Arm64Fp16";
    private const string BeyondV3 =
        "AVX512 AVX512F AVX10v1 AVX10v2 APX AVXVNNI AVXVNNIINT AVXIFMA GFNI VAES VPCLMULQDQ SHA WAITPKG X86Serialize";

    // How the names of the switches for the features in Present begin.
    private static readonly Dictionary<Arch, string> FeatureFamilies = new()
    {
        [Arch.Arm64] = "HWIntrinsic Arm64",
        [Arch.X64] = "HWIntrinsic SSE SSSE AVX AES BMI FMA LZCNT POPCNT PCLMULQDQ MOVBE",
    };

    private static readonly Dictionary<CpuProfile, CpuRequirements> ByProfile = new()
    {
        [CpuProfile.Armv80] = new("crc32 aes sha2", "armv8.1", $"{BeyondN1} Arm64Atomics Arm64Rcpc Arm64Dp Arm64Rdm"),
        [CpuProfile.NeoverseN1] = new("crc32 aes sha2 dotprod rdm lse rcpc", "", BeyondN1),
        [CpuProfile.Max] = new("crc32 aes sha2 dotprod rdm lse rcpc rcpc2 sve", "", ""),
        [CpuProfile.X64V2] = new(
            "sse4.2 popcnt aes pclmulqdq", "avx avx2 bmi1 bmi2 fma lzcnt avx512 avx10 gfni",
            $"{BeyondV3} AVX AVX2 BMI1 BMI2 FMA LZCNT MOVBE"),
        [CpuProfile.X64V3] = new("sse4.2 popcnt aes pclmulqdq avx avx2 bmi1 bmi2 fma lzcnt", "avx512 avx10 gfni", BeyondV3),
        [CpuProfile.Host] = new("", "", ""),
    };

    public IEnumerable<string> Switches => Words(SwitchedOff).Select(name => "DOTNET_Enable" + name);

    public static CpuRequirements Of(CpuProfile profile) => ByProfile[profile];

    /// <summary>True for a switch that gives the JIT other features than the profile's own switches do.</summary>
    public static bool IsChangedBy(CpuProfile profile, string name, string value)
    {
        const StringComparison AnyCase = StringComparison.OrdinalIgnoreCase;
        if (name.Split("_Enable", 2) is not ["DOTNET" or "COMPlus", var feature])
            return false;
        if (Words(Of(profile).SwitchedOff).Contains(feature))
            return value != "0";
        return value == "0" && Words(FeatureFamilies[profile.Arch]).Any(family => feature.StartsWith(family, AnyCase));
    }

    public static void Verify(Target target, string found)
    {
        CpuRequirements wanted = Of(target.Cpu);
        string[] missing = [.. Words(wanted.Present).Except(Words(found))];
        string[] extra = [.. Words(wanted.Absent).Intersect(Words(found))];
        if (missing.Length == 0 && extra.Length == 0)
            return;

        string cause = missing.Length > 0 ? $"lacks {string.Join(", ", missing)}" : $"cannot turn off {string.Join(", ", extra)}";
        IEnumerable<string> others = CpuProfile.All
            .Where(cpu => cpu.Arch == target.Arch && cpu != target.Cpu)
            .Select(cpu => cpu.Name);
        throw new DisasmDiffException(
            $"This machine cannot provide {target}: it {cause}. Choose another CPU profile: {string.Join(", ", others)}.");
    }

    private static string[] Words(string list) => list.Split(' ', StringSplitOptions.RemoveEmptyEntries);
}
