using DisasmDiff.Engine.Metadata;
using DisasmDiff.Engine.Sources.Aot.Naming;
using DisasmDiff.Engine.Sources.Jit.Naming;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Sources.Aot;

/// <summary>
/// Native AOT calls a virtual method by its slot, with no relocation. The slot is named where only one of the virtual methods
/// that the caller's IL can reach has it. Hold the assemblies' lock while using it.
/// </summary>
/// <param name="assemblies">Holds the methods.</param>
/// <param name="mangler">Gives their mangled names.</param>
/// <param name="readSample">Gives the slot of a method's sample, by the method's mangled name.</param>
internal sealed class VirtualSlots(AssemblySet assemblies, Mangler mangler, Func<string, long?> readSample)
{
    private readonly Dictionary<string, long?> slots = [];

    public Func<long, Symbol> In(ClosedMethod caller)
    {
        var candidates = new Lazy<ILookup<long?, ClosedMethod>>(
            () => RootAssembly.VirtualCallsOf([caller], assemblies).ToLookup(SlotOf));
        return slot => candidates.Value[slot].Select(callee => callee.Definition).Distinct().ToList() is [var only]
            ? MetadataSymbols.Of(only, [], [])
            : Unnamed(slot);
    }

    public static Symbol Unnamed(long slot) => new(SymbolKind.Method, $"virtual slot {slot}");

    private long? SlotOf(ClosedMethod callee)
    {
        string name = mangler.CodeOf(callee);
        return slots.TryGetValue(name, out long? slot) ? slot : slots[name] = readSample(name);
    }
}
