using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Cycles;

/// <summary>Which of LLVM's models stands for a CPU profile, and the cycles of what llvm-mca leaves out.</summary>
/// <param name="Name">As <c>-mcpu</c> takes it.</param>
/// <param name="Misprediction">For a branch that was predicted wrongly.</param>
/// <param name="Atomic">For a read-modify-write that no other thread contends for.</param>
/// <param name="Barrier">For a full memory barrier.</param>
internal sealed record CpuModel(string Name, int Misprediction, int Atomic, int Barrier)
{
    /// <summary>For clearing and later collecting the memory, which no trace of one small call shows.</summary>
    public const double PerAllocatedByte = 0.25;

    /// <summary>For entering the kernel, and for an x64 string instruction.</summary>
    public const int SystemCall = 300, Microcoded = 30;

    private static readonly CpuModel Zen3 = new("znver3", 17, 8, 20);

    private static readonly Dictionary<CpuProfile, CpuModel> ByProfile = new()
    {
        [CpuProfile.Armv80] = new("cortex-a53", 8, 12, 10),
        [CpuProfile.NeoverseN1] = new("neoverse-n1", 11, 14, 10),
        [CpuProfile.Max] = new("neoverse-v2", 11, 14, 10),
        [CpuProfile.X64V2] = Zen3,
        [CpuProfile.X64V3] = Zen3,
        [CpuProfile.Host] = Zen3 with { Name = "native" },
    };

    public static CpuModel Of(CpuProfile profile) => ByProfile[profile];

    public static string TripleOf(Arch arch) => arch == Arch.X64 ? "x86_64" : "aarch64";
}
