using DisasmDiff.Engine.Speed;

namespace DisasmDiff.Engine.Analysis;

/// <summary>A run on each side, with the same arguments.</summary>
internal sealed record RunPair(MethodRun From, MethodRun To)
{
    public bool HasCycles => From.Cycles is not null && To.Cycles is not null;

    /// <summary>In estimated cycles, or without those in instructions, native ones too.</summary>
    public (long From, long To) Cost => HasCycles
        ? (From.Cycles!.Value, To.Cycles!.Value)
        : (From.Executed + From.NativeExecuted, To.Executed + To.NativeExecuted);

    /// <summary>True when as many instructions were estimated for two models of CPU.</summary>
    public bool DiffersOnlyInCore => HasCycles && From.Estimate!.Model != To.Estimate!.Model && From.Executed == To.Executed;

    public string Unit => HasCycles ? "estimated cycles" : "executed instructions";

    /// <summary>Above 1 when the side after costs more.</summary>
    public double Ratio => (double)Cost.To / Cost.From;

    /// <summary>False where a seed, a clock or an earlier call may be the cause.</summary>
    public bool ResultsDiffer => Difference is not null && From.IsRepeatable && To.IsRepeatable;

    /// <summary>The first thing that the two leave otherwise: their result, or else a buffer that they were given.</summary>
    public (string Where, string From, string To)? Difference => From.WholeResult != To.WholeResult
        ? ("", From.WholeResult, To.WholeResult)
        : From.Buffers.Zip(To.Buffers).Index()
            .Where(each => each.Item is ({ } from, { } to) && from != to)
            .Select(each => ((string, string, string)?)($" in argument {each.Index + 1}", each.Item.First!, each.Item.Second!))
            .FirstOrDefault();

    /// <summary>
    /// 1 when the side after is slower by more than the threshold, -1 when the side before is, and otherwise 0.
    /// </summary>
    public int DirectionBeyond(double threshold)
    {
        // A simulation of a few instructions is not good to the cycle. It starts with an empty pipeline, so it also charges in
        // full for the latency of one instruction that replaces several, which the code around the call would hide.
        const int LeastCycles = 2, LeastAgainstTheCount = 4;
        long more = Cost.To - Cost.From;
        bool isAgainstTheCount = Math.Sign(more) * Math.Sign(To.Executed - From.Executed) < 0;
        bool isSlight = Math.Max(Ratio, 1 / Ratio) <= 1 + threshold
            || (HasCycles && Math.Abs(more) < (isAgainstTheCount ? LeastAgainstTheCount : LeastCycles));
        return isSlight ? 0 : Math.Sign(more);
    }

    public string Describe() => SpeedWords.Ratio(Ratio);
}

/// <summary>A method's runs on two sides.</summary>
internal static class RunChange
{
    public static ImmutableArray<RunPair> Between(Listing? from, Listing? to)
    {
        List<MethodRun> before = [.. from?.Runs ?? []];
        var pairs = ImmutableArray.CreateBuilder<RunPair>();
        foreach (MethodRun run in to?.Runs ?? [])
        {
            int index = before.FindIndex(each => each.DataKey == run.DataKey);
            if (index < 0)
                continue;

            pairs.Add(new(before[index], run));
            before.RemoveAt(index);
        }

        return pairs.ToImmutable();
    }

    /// <summary>A call that did not return on this side, though it did on the other.</summary>
    public static BrokenCall? BrokenOnlyIn(Listing? side, Listing? other) =>
        side?.BrokenCalls.FirstOrDefault(call => other?.Runs.Any(run => run.DataKey == call.DataKey) == true);

    /// <summary>The pair that differs most.</summary>
    public static RunPair? Weightiest(this ImmutableArray<RunPair> pairs) => pairs.MaxBy(pair => Math.Abs(Math.Log(pair.Ratio)));
}
