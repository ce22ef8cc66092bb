using DisasmDiff.Patterns.Isa;
using DisasmDiff.Patterns.Isa.Common;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine;

/// <summary>Which compiler's code a target stands for.</summary>
internal enum CodeKind
{
    Jit,
    ReadyToRun,
    NativeAot,

    /// <summary>Native AOT with the framework compiled too, exactly as for publishing.</summary>
    WholeProgram,
}

/// <summary>A runtime version, an operating system, an architecture, a CPU profile and a kind of code.</summary>
public sealed record Target
{
    internal Target(RuntimeVersion runtime, CpuProfile cpu) => (Runtime, Cpu) = (runtime, cpu);

    /// <summary>The exact runtime: <c>10.0.12</c>.</summary>
    public string Version => Runtime.ToString();

    /// <summary><c>arm64</c> or <c>x64</c>.</summary>
    public string Architecture => Arch.Name();

    /// <summary>The system that the tool runs on, which a target has unless it names another.</summary>
    internal static TargetOs DefaultOs { get; } =
        OperatingSystem.IsWindows() ? TargetOs.Windows : OperatingSystem.IsMacOS() ? TargetOs.MacOS : TargetOs.Linux;

    internal RuntimeVersion Runtime { get; init; }

    internal CpuProfile Cpu { get; init; }

    internal TargetOs Os { get; init; } = DefaultOs;

    internal CodeKind Kind { get; init; }

    internal Arch Arch => Cpu.Arch;

    /// <summary>Empty for the JIT, and otherwise as in <c>+aot</c>.</summary>
    internal string KindSuffix => Kind == CodeKind.Jit ? "" : "+" + Kind.Name();

    internal CallingConvention Convention => Arch.ConventionOn(Os);

    /// <summary>As it is written on the command line: <c>10.0.12-arm64@neoverse-n1</c>.</summary>
    public override string ToString()
    {
        string os = Os == DefaultOs ? "" : Os.Name() + "-";
        return $"{Runtime}-{os}{Arch.Name()}@{Cpu.Name}{KindSuffix}";
    }
}
