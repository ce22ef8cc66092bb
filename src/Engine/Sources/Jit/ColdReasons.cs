using System.Globalization;
using DisasmDiff.Engine.Metadata;
using DisasmDiff.Engine.Sources.Jit.Probes;
using Mono.Cecil;

namespace DisasmDiff.Engine.Sources.Jit;

/// <summary>Says why a warm-up left methods without Tier-1 code.</summary>
internal sealed class ColdReasons(CapturePlan plan, WarmedInput warmed, TimeSpan limit)
{
    private const int CallsToPromote = 60, MostCallersNamed = 3;

    private readonly WarmupState state = warmed.State;
    private readonly string noun = plan.Warmup!.Noun;

    public string OutOfTime => string.Create(
        CultureInfo.InvariantCulture,
        $"the {noun} ran out of time, after {limit.TotalSeconds} s and {Count(state.Rounds, "round")}. Raise --timeout");

    public async Task<Dictionary<string, string>> ExplainAsync(
        IReadOnlyList<Compiled> cold, ProbePool pool, ProbeSettings settings, CancellationToken cancellation)
    {
        ILookup<MethodDefinition, string> inliners;
        bool canCount;
        lock (plan.Assemblies.MetadataLock)
        {
            (inliners, canCount) =
                (PossibleInliners(), state is { IsOutOfTime: false, HasExited: false } && CallTally.CanCount(plan));
        }

        // A method with no code, and no optimised caller that could hold it, was never called.
        List<MethodDefinition> doubtful =
        [
            .. cold.Where(each => each.Code != 0 || inliners.Contains(each.Method.Method.Definition))
                .Select(each => each.Method.Method.Definition).Distinct(),
        ];
        var tally = new CallTally(plan, doubtful);
        var calls = doubtful.Zip(canCount && doubtful.Count > 0 ? await TryCountAsync() : []).ToDictionary();
        return cold.ToDictionary(each => each.Method.Name, each =>
        {
            MethodDefinition method = each.Method.Method.Definition;
            Calls? counted = calls.TryGetValue(method, out Calls found) ? found : null;
            return $"it never reached Tier-1: {Cause(each, [.. inliners[method]], counted, tally.Rounds)}.";
        });

        async Task<Calls[]> TryCountAsync()
        {
            try
            {
                ProbeSettings plain = settings with { Tier = Tier.FullOpts, WithJitLog = false, IsSingleUse = true };
                return await pool.UseAsync(plain, fresh: true, probe => tally.Count(probe, state.Rounds, limit), cancellation);
            }
            catch (Exception error) when (error is DisasmDiffException or AssemblyResolutionException or NotSupportedException)
            {
                // The reasons then go without numbers.
                return [];
            }
        }
    }

    private static string Count(long number, string thing) =>
        string.Create(CultureInfo.InvariantCulture, $"{number:N0} {thing}{(number == 1 ? "" : "s")}");

    private string Cause(Compiled cold, string[] inliners, Calls? counted, int rounds)
    {
        string callers =
            string.Join(", ", inliners.Take(MostCallersNamed)) + (inliners.Length > MostCallersNamed ? " or others" : "");
        string uncalled =
            $"the {noun} never called it" + (cold.Method.Method.Arguments.IsEmpty ? "" : " with these type arguments");
        if (cold.Method.Method.Definition.Name == ".cctor")
            return "a static constructor runs only once";
        if (state.IsOutOfTime)
            return cold.Code == 0 && inliners is [] ? $"it had not been called when {OutOfTime}" : OutOfTime;
        if (cold.Code == 0 && (inliners is [] || counted is { Total: 0 }))
            return uncalled;
        if (state.HasExited)
            return $"the {noun} ended its process, and so could not be repeated. Let it return, or use 'disasmdiff record'";
        if (counted is not { Total: > 0 } calls || (cold.Code == 0 && !cold.Method.Method.Arguments.IsEmpty))
            return cold.Code == 0 ? $"{uncalled}, unless it is inlined into {callers}" : "it was called too seldom";
        if (inliners is [_, ..] && (cold.Code == 0 || calls.Total - calls.First >= CallsToPromote))
            return $"it is inlined into {callers}. Look there, or mark it NoInlining";

        return calls.Total == calls.First && rounds > 1
            ? $"it was called {Count(calls.Total, "time")}, and only in the {noun}'s first round"
            : $"it was called {Count(calls.Total, "time")} in {Count(rounds, "round")} of the {noun}";
    }

    // The nearest optimised callers, by way of whatever lies between.
    private ILookup<MethodDefinition, string> PossibleInliners()
    {
        HashSet<ModuleDefinition?> own = [.. plan.Modules.Select(plan.Assemblies.FindFile)];
        HashSet<ModuleDefinition?> users = [.. own, .. plan.Dependencies.Select(plan.Assemblies.FindFile)];
        HashSet<MethodDefinition> optimised = [.. warmed.Optimised.Where(caller => users.Contains(caller.Module))];
        HashSet<MethodDefinition> Inlinable(MethodDefinition method, HashSet<MethodDefinition> found)
        {
            var callees = method.Body?.Instructions.Select(step => step.Operand).OfType<MethodReference>() ?? [];
            foreach (MethodReference reference in callees.Where(each => each.DeclaringType is not ArrayType))
            {
                if (reference.Resolve() is { } callee && own.Contains(callee.Module) && !optimised.Contains(callee)
                    && InlineWalk.MayBeInlined(callee) && found.Add(callee))
                {
                    Inlinable(callee, found);
                }
            }

            return found;
        }

        return optimised.SelectMany(caller => Inlinable(caller, []), (caller, callee) => (Caller: caller, Callee: callee))
            .ToLookup(each => each.Callee, each => plan.Ordinals.Explain(MethodNames.Of(each.Caller, [])));
    }
}
