using DisasmDiff.Engine.Metadata;
using DisasmDiff.Engine.Sources.Jit.Inspecting;
using DisasmDiff.Engine.Sources.Jit.Naming;
using Mono.Cecil;

namespace DisasmDiff.Engine.Sources.Jit;

/// <summary>What a warm-up has left in a probe, besides the code that the plan asked for.</summary>
internal sealed class WarmedInput
{
    private readonly IRuntimeInspector inspector;
    private readonly CapturePlan plan;
    private readonly ILookup<MethodDefinition?, Compilation> optimised;

    public WarmedInput(IRuntimeInspector inspector, TierWatch tiers, CapturePlan plan)
    {
        (this.inspector, this.plan, State) = (inspector, plan, tiers.State);
        var paths = tiers.All.Select(each => each.Module).Distinct().ToDictionary(module => module, inspector.NameModule);
        lock (plan.Assemblies.MetadataLock)
        {
            optimised = tiers.All.Where(each => each.Tier != Tier.Tier0 && paths[each.Module] is not null)
                .ToLookup(each => plan.Assemblies.FindFile(paths[each.Module]!)?.LookupToken(each.Token) as MethodDefinition);
        }
    }

    public WarmupState State { get; }

    /// <summary>The methods that have optimised code, and so may have inlined others.</summary>
    public IEnumerable<MethodDefinition> Optimised => optimised.Select(each => each.Key).OfType<MethodDefinition>();

    /// <summary>
    /// Code for on-stack replacement, and that of the instantiations which the warm-up used and the plan lacks.
    /// </summary>
    public IEnumerable<Compiled> FurtherCode(List<Compiled> planned)
    {
        HashSet<ulong> listed = [.. planned.Select(each => each.Code)];
        HashSet<MethodDefinition> unselected =
            [.. plan.Methods.Where(each => !each.IsSelected).Select(each => each.Method.Definition)];
        foreach (var same in planned.GroupBy(each => each.Method.Method.Definition))
        {
            PlannedMethod method = same.First().Method;
            bool isGeneric = !method.Method.Arguments.IsEmpty;
            Dictionary<string, int> taken = [];
            foreach (Compilation each in optimised[same.Key].Where(each => !listed.Contains(each.Code)))
            {
                bool isWanted = each.Tier == Tier.Osr || (isGeneric && !unselected.Contains(same.Key));
                if (!isWanted || inspector.FindCode(each.Code) is not { Size: > 0 } range)
                    continue;

                string name =
                    (isGeneric ? InstanceName(same.Key, each.Method) : method.Name) + (each.Tier == Tier.Osr ? "#osr" : "");
                int count = taken[name] = taken.GetValueOrDefault(name) + 1;
                yield return new(method, each.Code, range.Size, each.Tier)
                {
                    ShownAs = count == 1 ? name : $"{name}#{count}",
                    JitLogSpan = (0, long.MaxValue),
                };
            }
        }
    }

    private string InstanceName(MethodDefinition definition, ulong handle)
    {
        IReadOnlyList<string> arguments = RuntimeNames.TypeArguments(inspector.NameMethod(handle) ?? "");
        lock (plan.Assemblies.MetadataLock)
            return plan.Ordinals.Explain(MethodNames.Of(definition, arguments));
    }
}
