using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Targets;

/// <summary>A runtime version, an architecture and a CPU profile.</summary>
internal sealed record Target(RuntimeVersion Runtime, CpuProfile Cpu)
{
    public Arch Arch => Cpu.Arch;

    public override string ToString() => $"{Runtime}-{Arch.Name()}@{Cpu.Name}";
}
