using DisasmDiff.Engine.Sources.Jit.Inspecting;
using DisasmDiff.Engine.Sources.Jit.Naming;
using DisasmDiff.Engine.Sources.Jit.Probes;

namespace DisasmDiff.Engine.Sources.Jit;

/// <summary>Gathers what it takes to name the addresses of a loaded input.</summary>
internal sealed class InputInspector
{
    private readonly ProbeClient probe;
    private readonly LoadedInput input;
    private readonly CapturePlan plan;
    private readonly MetadataNames metadata;
    private readonly MethodReferences references;
    private ImmutableArray<PlacedStatic>? statics;

    public InputInspector(ProbeClient probe, LoadedInput input, CapturePlan plan)
    {
        (this.probe, this.input, this.plan) = (probe, input, plan);

        // Finding a static initialises its class, which a warm-up must be left to do.
        statics = plan.Warmup is null ? input.PlaceStatics() : null;
        metadata = new MetadataNames(plan.Assemblies, plan.Ordinals);
        references = new MethodReferences(probe, input, plan, metadata);
    }

    /// <summary>The process as it is now. Take it after the methods are compiled.</summary>
    public ProcessView View()
    {
        statics ??= input.PlaceStatics();
        return new(probe.Inspector, new ProcessMemory(probe.Inspector), metadata, references, statics.Value, plan.Literals);
    }
}
