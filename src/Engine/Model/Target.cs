using DisasmDiff.Patterns.Isa;
using DisasmDiff.Patterns.Isa.Common;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine;

/// <summary>A runtime version, an architecture and a CPU profile.</summary>
internal sealed record Target(RuntimeVersion Runtime, CpuProfile Cpu)
{
    public Arch Arch => Cpu.Arch;

    public CallingConvention Convention => Arch.ConventionOn(OperatingSystem.IsWindows() ? TargetOs.Windows : TargetOs.Linux);

    public override string ToString() => $"{Runtime}-{Arch.Name()}@{Cpu.Name}";
}
