using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Machines;

/// <summary>What a machine's programs must be built for.</summary>
internal sealed record Platform(TargetOs Os, Arch Arch, bool IsMusl = false)
{
    /// <summary>The runtime identifier of its packs.</summary>
    public string Rid => $"{Os.Name()}{(IsMusl ? "-musl" : "")}-{Arch.Name()}";

    /// <summary>False where only root may read a child process's memory.</summary>
    public bool LetsParentInspect => Os != TargetOs.MacOS;

    /// <summary>The runtime identifiers whose package assets fit it, the most specific first.</summary>
    public ImmutableArray<string> AssetRids => Os == TargetOs.Windows ? [Rid, Os.Name(), "any"] : [Rid, Os.Name(), "unix", "any"];
}
