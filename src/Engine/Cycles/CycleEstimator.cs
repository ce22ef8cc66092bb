using DisasmDiff.Engine.Storage;
using DisasmDiff.Engine.Tracing;

namespace DisasmDiff.Engine.Cycles;

/// <summary>
/// Estimates a run's cycles: llvm-mca's for a sample of its trace, scaled to the whole, and then what llvm-mca leaves out.
/// Safe to call concurrently.
/// </summary>
internal sealed class CycleEstimator(LlvmStore store)
{
    private static readonly SemaphoreSlim Cores = new(Environment.ProcessorCount);

    private readonly SharedWork<Simulation> simulations = new();

    /// <exception cref="DisasmDiffException">There is no LLVM.</exception>
    public async Task<CycleEstimate> EstimateAsync(
        Target target, Trace trace, long allocatedBytes, CancellationToken cancellation)
    {
        var mca = new LlvmMca(await store.GetAsync(cancellation), target.Arch);
        CpuModel model = CpuModel.Of(target.Cpu);
        byte[][] sample = [.. trace.Sample.SelectMany(block => block.Instructions)];
        byte[][] distinct = [.. sample.Distinct()];
        McaText[] texts = await Cores.RunAsync(() => mca.DisassembleAsync(distinct, cancellation), cancellation);
        Dictionary<byte[], McaText> textOf = distinct.Zip(texts).ToDictionary();

        // Two sides that run the same code are simulated once.
        string[] code = [.. sample.Select(bytes => textOf[bytes].Text).OfType<string>().DefaultIfEmpty("nop")];
        Simulation simulation = await simulations.GetAsync(
            ContentHash.Of([model.Name, .. code]),
            () => Cores.RunAsync(() => mca.SimulateAsync(code, model, cancellation), cancellation),
            cancellation);

        double scale = (double)trace.Instructions / sample.Length;
        double Charge(Surcharge kind, int cycles) => scale * cycles * sample.Count(bytes => textOf[bytes].Surcharge == kind);

        // A CPU follows at most one taken branch in a cycle.
        (Func<string> Cause, double Cycles) pipeline = scale * simulation.Cycles >= trace.TakenBranches
            ? (() => Bottleneck.Of(simulation, target.Arch, [.. sample.Select(bytes => (bytes, textOf[bytes]))]),
                scale * simulation.Cycles)
            : (() => "taken branches", trace.TakenBranches);
        (Func<string> Cause, double Cycles)[] parts =
        [
            pipeline,
            (() => "mispredicted branches", (double)trace.Mispredictions * model.Misprediction),
            (() => "atomic operations", Charge(Surcharge.Atomic, model.Atomic)),
            (() => "memory barriers", Charge(Surcharge.Barrier, model.Barrier)),
            (() => "system calls", Charge(Surcharge.SystemCall, CpuModel.SystemCall)),
            (() => "string instructions", Charge(Surcharge.Microcoded, CpuModel.Microcoded)),
            (() => "allocation", allocatedBytes * CpuModel.PerAllocatedByte),
        ];
        return new((long)Math.Round(parts.Sum(part => part.Cycles)), simulation.Model, parts.MaxBy(part => part.Cycles).Cause());
    }
}
