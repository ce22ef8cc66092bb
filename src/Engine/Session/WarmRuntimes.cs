using DisasmDiff.Engine.Metadata;
using DisasmDiff.Engine.Sources.Jit.Probes;

namespace DisasmDiff.Engine;

/// <summary>What sessions that follow each other may share: running probes, and the metadata of shipped frameworks.</summary>
internal sealed class WarmRuntimes : IDisposable
{
    public IdleProbes Probes { get; } = new();

    public MethodSelector Selector { get; } = new();

    public void Dispose() => Probes.Dispose();
}
