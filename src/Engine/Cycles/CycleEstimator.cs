using DisasmDiff.Engine.Speed;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Engine.Tracing;
using DisasmDiff.Patterns.Flow;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Cycles;

/// <summary>
/// Estimates cycles: llvm-mca's for a sample of the instructions, scaled to the whole, and then what llvm-mca leaves out.
/// Safe to call concurrently.
/// </summary>
internal sealed class CycleEstimator(LlvmStore store)
{
    // A loop is repeated until filling the pipeline no longer shows.
    private const int LoopSampleLength = 3000, LeastTurns = 10;

    private static readonly SemaphoreSlim Cores = new(Environment.ProcessorCount);

    private readonly SharedWork<Simulation> simulations = new();

    /// <exception cref="DisasmDiffException">There is no LLVM.</exception>
    public async Task<CycleEstimate> EstimateAsync(
        Target target, Trace trace, long allocatedBytes, CancellationToken cancellation)
    {
        byte[][] sample = [.. trace.Sample.SelectMany(block => block.Instructions)];
        (string model, Part[] simulated) =
            await SimulateAsync(target, sample, (double)trace.Instructions / sample.Length, trace.TakenBranches, cancellation);
        Part[] parts =
        [
            .. simulated,
            new(() => "mispredicted branches", (double)trace.Mispredictions * target.Cpu.Model.Misprediction),
            new(() => "allocation", allocatedBytes * CpuModel.PerAllocatedByte),
        ];
        return new((long)Math.Round(parts.Sum(part => part.Cycles)), model, parts.MaxBy(part => part.Cycles)!.Cause());
    }

    /// <summary>For each innermost hot loop.</summary>
    /// <inheritdoc cref="EstimateAsync" path="/exception"/>
    public Task<LoopEstimate[]> EstimateLoopsAsync(Listing listing, CancellationToken cancellation)
    {
        async Task<LoopEstimate> EstimateAsync(Loop loop)
        {
            Instruction[] path =
                [.. new WorkloadReader(listing, _ => null).LikelyPathOf(loop).Select(index => listing.Instructions[index])];
            byte[][] turn = [.. path.Select(instruction => instruction.Bytes.ToArray())];
            int turns = Math.Max(LeastTurns, LoopSampleLength / turn.Length);
            int taken = path.Zip([.. path[1..], path[0]])
                .Count(step => step.First.End != step.Second.Offset && step.First.Flow != FlowKind.Next);
            (string model, Part[] parts) =
                await SimulateAsync(listing.Target, [.. Enumerable.Repeat(turn, turns).SelectMany(each => each)], 1.0 / turns,
                    taken, cancellation);
            return new(
                listing.Instructions[listing.Flow.Blocks[loop.Header].Start].Offset,
                Math.Round(parts.Sum(part => part.Cycles), 1),
                model,
                parts.MaxBy(part => part.Cycles)!.Cause(),
                path.Any(instruction => instruction.Flow == FlowKind.Call));
        }

        return Task.WhenAll(listing.Flow.HotLoops.Select(EstimateAsync));
    }

    private async Task<(string Model, Part[] Parts)> SimulateAsync(
        Target target, byte[][] sample, double scale, long takenBranches, CancellationToken cancellation)
    {
        var mca = new LlvmMca(await store.GetAsync(cancellation), target.Arch);
        CpuModel model = target.Cpu.Model;
        byte[][] distinct = [.. sample.Distinct()];
        McaText[] texts = await Cores.RunAsync(() => mca.DisassembleAsync(distinct, cancellation), cancellation);
        Dictionary<byte[], McaText> textOf = distinct.Zip(texts).ToDictionary();

        string? TextOf(byte[] bytes) => textOf[bytes].Text;
        IEnumerable<string?> lines = target.Arch == Arch.X64 ? StaleMoves.Without(sample, TextOf) : sample.Select(TextOf);

        // Two sides that run the same code are simulated once.
        string[] code = [.. lines.OfType<string>().DefaultIfEmpty("nop")];
        Simulation simulation = await simulations.GetAsync(
            ContentHash.Of([model.Name, .. code]),
            () => Cores.RunAsync(() => mca.SimulateAsync(code, model, cancellation), cancellation),
            cancellation);

        Part Charge(string cause, Surcharge kind, int cycles) =>
            new(() => cause, scale * cycles * sample.Count(bytes => textOf[bytes].Surcharge == kind));
        string PipelineCause() => Bottleneck.Of(simulation, target.Arch, [.. sample.Select(bytes => (bytes, textOf[bytes]))]);

        // A CPU follows at most one taken branch in a cycle.
        double pipeline = scale * simulation.Cycles;
        Part[] parts =
        [
            pipeline >= takenBranches ? new(PipelineCause, pipeline) : new(() => "taken branches", takenBranches),
            Charge("atomic operations", Surcharge.Atomic, model.Atomic),
            Charge("memory barriers", Surcharge.Barrier, model.Barrier),
            Charge("one-way barriers", Surcharge.OneWayBarrier, model.Barrier / 2),
            Charge("system calls", Surcharge.SystemCall, CpuModel.SystemCall),
            Charge("string instructions", Surcharge.Microcoded, CpuModel.Microcoded),
        ];
        return (simulation.Model, parts);
    }

    private sealed record Part(Func<string> Cause, double Cycles);
}
