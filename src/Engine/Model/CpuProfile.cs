using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine;

/// <summary>A named set of CPU features.</summary>
/// <param name="Name">As written after the <c>@</c> of a target.</param>
/// <param name="Arch">The architecture that it belongs to.</param>
/// <param name="QemuCpu">The emulator's <c>-cpu</c> value, for an Arm64 profile.</param>
internal sealed record CpuProfile(string Name, Arch Arch, string? QemuCpu = null)
{
    public static readonly CpuProfile NeoverseN1 = new("neoverse-n1", Arch.Arm64, "neoverse-n1");
    public static readonly CpuProfile Armv80 = new("armv8.0", Arch.Arm64, "cortex-a53");

    // The JIT uses SVE only at a vector length of 128 bits.
    public static readonly CpuProfile Max = new("max", Arch.Arm64, "max,sve-default-vector-length=16");
    public static readonly CpuProfile X64V3 = new("x86-64-v3", Arch.X64);
    public static readonly CpuProfile X64V2 = new("x86-64-v2", Arch.X64);
    public static readonly CpuProfile Host = new("host", Arch.X64);

    /// <summary>Each architecture's default comes first.</summary>
    public static ImmutableArray<CpuProfile> All { get; } = [NeoverseN1, Armv80, Max, X64V3, X64V2, Host];

    public static CpuProfile DefaultFor(Arch arch) => All.First(profile => profile.Arch == arch);
}
