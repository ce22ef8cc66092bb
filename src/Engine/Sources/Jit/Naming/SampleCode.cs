using DisasmDiff.Engine.Code;
using DisasmDiff.Engine.Decoding;
using DisasmDiff.Patterns.Flow;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Sources.Jit.Naming;

/// <summary>The code of a method that uses one method or field and nothing else, and so shows the clues to that.</summary>
internal sealed class SampleCode
{
    private static readonly Symbol ModuleStatics = new(SymbolKind.Object, "statics of its module");
    private static readonly Symbol PollFlag = new(SymbolKind.Static, "GC poll flag");
    private static readonly Symbol ThreadBlock = new(SymbolKind.Object, "the runtime's thread variables");
    private static readonly Symbol ThreadBlockFinder = new(SymbolKind.Method, ClueNamer.ThreadBlockFinder);

    private readonly ControlFlow flow;
    private readonly List<CallSite> calls = [];
    private readonly List<(int Index, ulong Address)> reads = [];
    private readonly List<(int Index, ulong Address)> results = [];

    public SampleCode(ControlFlow flow, Func<CallTarget, Symbol?> nameCallee)
    {
        this.flow = flow;
        KnownAddresses.Walk(flow, (index, known) =>
        {
            Instruction instruction = flow.Instructions[index];
            if (instruction.IsCall())
                calls.Add(CallSite.At(flow, index, known, nameCallee));
            else if (instruction.Flow == FlowKind.Return)
                results.Add((index, known.In(Result)));
            else if (flow.EffectsOf(index).ReadsMemory && instruction.Operands.OfType<MemoryOperand>().ToList() is [var memory])
                reads.Add((index, known.AddressOf(memory)));
        });
        reads.RemoveAll(read => read.Address == 0 || calls.Exists(call => call.Target.Address == read.Address));
    }

    /// <summary>The first thing that it tests at a known address, or 0.</summary>
    private ulong Flag => reads.Find(read => IsTested(read.Index)).Address;

    private static Register Result { get; } = new("", RegisterKind.General, 0, 64);

    public IEnumerable<(Clue, Symbol)> OfVirtualCall(Symbol method) =>
        calls.Select(call => Clue.OfVirtualCall(flow, call.Index)).OfType<Clue>().Select(slot => (slot, method));

    /// <summary>Where the call is not inlined, it is to a stub that the runtime can name.</summary>
    public IEnumerable<(Clue, Symbol)> OfNativeCall(Symbol method, ulong handle)
    {
        yield return (Clue.Of(handle), method.Within("handle of ") with { Kind = SymbolKind.Object });
        List<CallSite> made = calls.FindAll(call => !call.IsHelper("FAIL_FAST"));
        Symbol[] callees = made.Count switch
        {
            3 => [Helper("INIT_PINVOKE_FRAME"), method, Helper("STOP_FOR_GC")],
            2 => [method, Helper("POLL_GC")],
            _ => [],
        };

        // The runtime names these helpers up to .NET 10, which shows whether the calls are what they are taken for.
        bool Fits((CallSite Call, Symbol Taken) pair) =>
            pair.Call.Callee?.Kind != SymbolKind.Helper || pair.Call.Callee == pair.Taken;
        if (Flag == 0 || callees.Length == 0 || !made.Zip(callees).All(Fits))
            yield break;

        yield return (Clue.Of(Flag), PollFlag);
        foreach ((CallSite call, Symbol callee) in made.Zip(callees).Where(pair => pair.First.Target.Address != 0))
            yield return (Clue.Of(call.Target.Address), callee);
    }

    /// <summary>For a sample that returns the field's address.</summary>
    public IEnumerable<(Clue, Symbol)> OfStatic(Symbol field, Symbol owner, bool isPerThread)
    {
        bool FindsThreadBlock(CallSite call) => isPerThread && call is { Callee: null, First: not 0, Target.IsCell: false };

        var lookups = new StaticLookups(flow, calls, FindsThreadBlock);
        Symbol id = owner.Within("id of ") with { Kind = SymbolKind.ProcessValue };
        List<(Clue, Symbol)> clues =
            [.. lookups.Find().Where(number => number.Clue.Kind == ClueKind.ClassNumber).Select(number => (number.Clue, id))];
        void Add(ulong address, Symbol symbol) => clues.AddRange(address == 0 ? [] : [(Clue.Of(address), symbol)]);

        clues.AddRange(results.SelectMany(result => lookups.FieldsIn(result.Index, Result)).Select(clue => (clue, field)));
        Add(Flag, owner.Within("initialised flag of "));
        foreach ((_, ulong address) in results.Concat(reads.Where(read => !IsTested(read.Index))))
            Add(address, field);

        foreach (CallSite call in calls.Where(call => call.FindsStatics))
            Add(call.First, call.IsHelper("SHARED_") ? ModuleStatics : owner.Within("statics of "));

        foreach (CallSite call in calls.Where(FindsThreadBlock))
        {
            Add(call.First, ThreadBlock);
            Add(call.Target.Address, ThreadBlockFinder);
        }

        return clues;
    }

    private static Symbol Helper(string name) => HelperNames.OfNative(HelperNames.Prefix + name);

    private bool IsTested(int read) => flow.Instructions[flow.BlockOf(read).End - 1].Flow == FlowKind.ConditionalJump;
}
