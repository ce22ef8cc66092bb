using DisasmDiff.Patterns.Isa.Arm64;
using DisasmDiff.Patterns.Isa.Common;
using DisasmDiff.Patterns.Isa.X64;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Isa;

/// <summary>Finds the classes that hold all that differs between architectures and between operating systems.</summary>
internal static class Architectures
{
    public static InstructionSet InstructionSet(this Arch arch) => arch.ConventionOn(TargetOs.Linux).InstructionSet;

    public static CallingConvention ConventionOn(this Arch arch, TargetOs os) => (arch, os) switch
    {
        (Arch.Arm64, _) => Arm64Convention.Instance,
        (Arch.X64, TargetOs.Windows) => WindowsX64Convention.Instance,
        (Arch.X64, _) => SystemVConvention.Instance,
        _ => throw new ArgumentOutOfRangeException(nameof(arch)),
    };
}
