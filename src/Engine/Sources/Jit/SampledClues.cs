using DisasmDiff.Engine.Code;
using DisasmDiff.Engine.Sources.Jit.Naming;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Sources.Jit;

/// <summary>
/// Names a clue in a method by the samples of what that method and its possible inlinees use. Other classes use the same
/// slots, so a clue that fits two of them has no name. Other methods have no say, so selecting changes nothing.
/// </summary>
internal sealed class SampledClues(CapturePlan plan, Func<IReadOnlyList<PlannedSample>, IEnumerable<SampledCode>> compile)
{
    private readonly Dictionary<string, PlannedMethod> methods = plan.Methods.ToDictionary(method => method.Name);
    private readonly Dictionary<PlannedSample, ILookup<Clue, Symbol>> clues = new(ReferenceEqualityComparer.Instance);
    private (string Method, bool IsPruned, List<(PlannedSample Sample, Symbol Symbol)> Uses) last = ("", false, []);

    public Symbol? Name(string method, Clue clue)
    {
        if ((last.Method, last.IsPruned) != (method, clue.Called is not null))
            last = (method, clue.Called is not null, plan.Samples.UsedBy(methods[method].Method, clue.Called));

        clue = clue with { Called = null };
        bool isVirtual = clue.Kind == ClueKind.VirtualSlot;
        var uses = last.Uses.FindAll(use => (use.Sample.Kind == SampleKind.VirtualCall) == isVirtual);

        // After each compilation the DAC must read the process afresh, so all of a kind are compiled together.
        foreach (PlannedSample missing in uses.Select(use => use.Sample).Where(sample => !clues.ContainsKey(sample)))
            Read([.. plan.Samples.All.Where(sample => sample.Kind == missing.Kind)]);

        var fitting = uses.FindAll(use => clues[use.Sample].Contains(clue));

        // One sample stands for all the instantiations of a virtual method, and has its name without arguments.
        Symbol[] names = [.. fitting.SelectMany(use => clues[use.Sample][clue]).Distinct()];
        return names is not [var only] ? null
            : isVirtual && fitting.Select(use => use.Symbol).Distinct().ToList() is [var closed] ? closed
            : only;
    }

    private static IEnumerable<(Clue, Symbol)> CluesIn(PlannedSample sample, SampleCode code, ulong handle) => sample.Kind switch
    {
        SampleKind.VirtualCall => code.OfVirtualCall(sample.Symbol),
        SampleKind.NativeCall => code.OfNativeCall(sample.Symbol, handle),
        _ => code.OfStatic(sample.Symbol, sample.Owner!, sample.Kind == SampleKind.ThreadStatic),
    };

    private void Read(List<PlannedSample> samples)
    {
        foreach ((PlannedSample sample, SampleCode? code, ulong handle) in compile(samples))
            clues[sample] = (code is null ? [] : CluesIn(sample, code, handle)).ToLookup(each => each.Item1, each => each.Item2);
    }
}

/// <summary>A sample's code, if it compiled, and the handle of the native method that it calls.</summary>
internal readonly record struct SampledCode(PlannedSample Sample, SampleCode? Code, ulong Handle);
