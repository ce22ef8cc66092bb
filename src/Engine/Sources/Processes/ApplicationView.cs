using DisasmDiff.Engine.Code;
using DisasmDiff.Engine.Metadata;
using DisasmDiff.Engine.Sources.Jit;
using DisasmDiff.Engine.Sources.Jit.Naming;
using DisasmDiff.Engine.Sources.Jit.Probes;
using DisasmDiff.Patterns.Model;
using Mono.Cecil;

namespace DisasmDiff.Engine.Sources.Processes;

/// <summary>Has an application's probe name the statics and the virtual calls of its own methods, as for any input.</summary>
internal static class ApplicationView
{
    public static ProcessView Of(ProbeClient probe, ProcessMethods methods)
    {
        FoundMethod[] declared = [.. methods.All.Where(method => method.Definition is not null)];
        HashSet<MethodDefinition?> own = [.. declared.Where(method => method.IsOwn).Select(method => method.Definition)];
        ImmutableArray<CatalogEntry> entries =
            [.. MethodCatalog.Of(methods.Input, [], type => type.Methods.Any(own.Contains))
                .Where(entry => own.Contains(entry.Method.Definition))];

        var planner = new CapturePlanner(methods.Input, new JitOptions { Tier = Tier.Tier1 }, probe.Settings.Target)
        {
            Initialised = declared.Where(method => method.Definition!.Name == ".cctor")
                .Select(method => method.Definition!.DeclaringType).ToHashSet(),
        };
        CapturePlan plan = planner.Plan(new Selection(methods.Input, entries, entries));
        ProcessView view = new InputInspector(probe, new LoadedInput(probe, plan, new(), new JitOptions().Timeout), plan).View();
        probe.Inspector.Refresh();

        var planned = plan.Methods.DistinctBy(each => each.Method.Definition)
            .ToDictionary(each => each.Method.Definition, each => each.Name);
        var names = declared.Where(method => planned.ContainsKey(method.Definition!))
            .ToDictionary(method => method.Name, method => planned[method.Definition!]);
        return view with { References = new PlannedOnly(view.References, names) };
    }

    private sealed class PlannedOnly(IMethodReferences references, Dictionary<string, string> plannedNames) : IMethodReferences
    {
        public Symbol? OfHandle(ulong address) => references.OfHandle(address);

        public Symbol? OfCode(ulong address) => references.OfCode(address);

        public Symbol? OfClue(string method, Clue clue) =>
            plannedNames.TryGetValue(method, out string? planned) ? references.OfClue(planned, clue) : null;
    }
}
