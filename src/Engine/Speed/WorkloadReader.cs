using DisasmDiff.Patterns.Flow;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Speed;

/// <summary>Weighs a listing.</summary>
/// <param name="listing">The method.</param>
/// <param name="absorbed">By its name, the work of a callee that is to count as the method's own.</param>
internal sealed class WorkloadReader(Listing listing, Func<string, Workload?> absorbed)
{
    // x64 arithmetic on memory, beyond the arithmetic.
    private const double FusedLoad = 0.15, FusedStore = 0.35;

    // Waiting and working overlap, but not perfectly.
    private const double Unhidden = 0.2;

    private readonly ControlFlow flow = listing.Flow;
    private readonly IReadOnlyList<HotLoop> loops = HotLoop.AllOf(listing);
    private readonly HashSet<int> callSetup = [.. CallSequences.SetupOf(listing)];

    public Workload Read() => Read(null);

    /// <summary>The instructions of a turn that does the loop's work, without those of inner loops.</summary>
    public List<int> LikelyPathOf(Loop loop)
    {
        var paths = new Paths(listing, loop);
        var steps = StepsOf(paths, loop);
        return [.. paths.Dearest(block => Sum(steps[block.Index], step => step.Dearest)).Blocks
            .SelectMany(block => steps[block.Index]).Select(step => step.Index)];
    }

    private Workload Read(Loop? loop)
    {
        var paths = new Paths(listing, loop);
        Step[][] steps = StepsOf(paths, loop);
        Step[][] calling = Array.ConvertAll(steps, block => Array.FindAll(block, step => step.Calls.Count > 0));
        Step[] all = [.. paths.Blocks.SelectMany(block => steps[block.Index])];

        var (dearest, way) = paths.Dearest(block => Sum(steps[block.Index], step => step.Dearest));
        Step[] likely = [.. way.SelectMany(block => steps[block.Index])];
        double waiting = loop is { IsInnermost: true } ? Chains.CyclesOf(flow, [.. likely.Select(step => step.Index)]) : 0;
        double WithWaiting(double working) => Math.Max(working, waiting) + Unhidden * Math.Min(working, waiting);

        UnknownCall Count(UnknownCall call)
        {
            Func<Step, double> most = step => step.Calls.GetValueOrDefault(call.Cost.Name)?.Most ?? 0;
            Func<Step, double> certain = step => step.Calls.GetValueOrDefault(call.Cost.Name) is { IsCertain: true } ? 1 : 0;
            return new(
                call.Cost,
                (int)paths.Dearest(block => Sum(calling[block.Index], most)).Total,
                paths.Cheapest(block => Sum(calling[block.Index], certain)) > 0);
        }

        double ChoicesIn(BasicBlock block) =>
            (steps[block.Index].Length > 0 && paths.IsChoice(block) ? 1 : 0)
                + Sum(steps[block.Index], step => step.Callee?.Choices ?? 0);

        var inner = loops.Where(each => each.Role is LoopRole.Main or LoopRole.Tail && paths.Reaches(each.Loop.Header))
            .Where(each => HotLoop.ParentOf(flow, each.Loop)?.Header == loop?.Header);
        return new()
        {
            Dearest = WithWaiting(dearest),
            Cheapest = WithWaiting(paths.Cheapest(block => Sum(steps[block.Index], step => step.Cheapest))),
            Instructions = likely.Sum(step => 1 + (step.Callee?.Instructions ?? 0)),
            Choices = (int)paths.Dearest(ChoicesIn).Total,
            Calls = all.Where(step => step.Calls.Count > 0).SelectMany(step => step.Calls.Values)
                .DistinctBy(call => call.Cost.Name).ToDictionary(call => call.Cost.Name, Count),
            Operations = OperationsOf(all),
            Heavy = all.SelectMany(step => step.Heavy).ToHashSet(),
            Sized = all.Where(step => step.Call is { IsSized: true }).Select(step => step.Call!.Name)
                .Concat(all.Select(step => step.Callee).OfType<Workload>().SelectMany(callee => callee.Sized)).ToHashSet(),
            Loops = [.. inner.Select(each => new LoopWork(listing, each, Read(each.Loop))), .. all.SelectMany(
                step => step.Callee?.Loops ?? [])],
        };
    }

    private static double Sum(Step[] steps, Func<Step, double> share)
    {
        double sum = 0;
        foreach (Step step in steps)
            sum += share(step);
        return sum;
    }

    private static Dictionary<string, int> OperationsOf(Step[] steps)
    {
        Dictionary<string, int> counts = [];
        void Add(string name, int count) => counts[name] = counts.GetValueOrDefault(name) + count;

        foreach (Step step in steps)
        {
            if (step.Callee is null)
            {
                Add(step.Call?.Name ?? step.Operation!.Name, 1);
                continue;
            }

            foreach ((string name, int count) in step.Callee.Operations)
                Add(name, count);
        }

        return counts;
    }

    /// <summary>By block.</summary>
    private Step[][] StepsOf(Paths paths, Loop? loop)
    {
        HashSet<int> brief = [.. loops.Where(each => each.Role == LoopRole.Brief).Select(each => each.Loop.Header)];
        Loop? Owner(Loop? holder) =>
            holder is not null && holder != loop && brief.Contains(holder.Header) ? HotLoop.ParentOf(flow, holder) : holder;

        var steps = new Step[flow.Blocks.Length][];
        Array.Fill(steps, []);
        foreach (BasicBlock block in paths.Blocks.Where(block => Owner(block.Loop)?.Header == loop?.Header))
        {
            steps[block.Index] = [.. Enumerable.Range(block.Start, block.End - block.Start)
                .Where(index => flow.RoleOf(index) != InstructionRole.Padding).Select(StepAt)];
        }

        return steps;
    }

    private Step StepAt(int index)
    {
        Instruction instruction = flow.Instructions[index];
        RegisterEffects effects = flow.Convention.InstructionSet.EffectsOf(instruction);
        Operation operation = callSetup.Contains(index) ? Operation.Nothing : Operation.Of(instruction, effects);
        if (instruction.IsCall() || instruction.Flow == FlowKind.Call)
        {
            CallCost cost = instruction.LocalTarget() is { Offset: 0 }
                ? CallCost.Of(instruction) with { Name = listing.Method }
                : CallCost.Of(instruction);
            return absorbed(cost.Name) is { } callee
                ? new(index, operation.Cycles, null, null, callee)
                : new(index, operation.Cycles + cost.Cycles, operation, cost, null);
        }

        bool isFused = flow.Convention.InstructionSet.ArithmeticReadsMemory && operation != Operation.Load
            && operation != Operation.Store && operation != Operation.Nothing;
        double memory = !isFused ? 0 : (effects.ReadsMemory ? FusedLoad : 0) + (effects.WritesMemory ? FusedStore : 0);
        return new(index, operation.Cycles + memory, operation, null, null);
    }

    /// <summary>One instruction, with the callee that it stands for.</summary>
    private sealed record Step(int Index, double Cycles, Operation? Operation, CallCost? Call, Workload? Callee)
    {
        private static readonly Dictionary<string, UnknownCall> NoCalls = [];

        public double Dearest => Cycles + (Callee?.Dearest ?? 0);

        public double Cheapest => Cycles + (Callee?.Cheapest ?? 0);

        public IReadOnlyDictionary<string, UnknownCall> Calls { get; } =
            Callee?.Calls ?? (Call is { IsKnown: false } ? new() { [Call.Name] = new(Call, 1, true) } : NoCalls);

        public IEnumerable<string> Heavy => Callee?.Heavy
            ?? (IEnumerable<string>)(Call is { IsKnown: true } ? [Call.Name] : Operation!.IsHeavy ? [Operation.Name] : []);
    }
}
