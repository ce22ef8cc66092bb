using DisasmDiff.Patterns.Flow;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Sources.Aot.Naming;

/// <summary>Names what Native AOT's code reaches through a register: a static in a block, and a virtual method.</summary>
internal sealed class IndirectNames(
    ControlFlow flow, IReadOnlyDictionary<Symbol, StaticBlock> blocks, Func<long, Symbol> nameSlot)
{
    // From .NET 11 a call through an interface goes here, with its cell in a register.
    private const string Dispatcher = "RhpInterfaceDispatch";
    private const int FirstSlot = 24;

    private static readonly Register Cell = new("", RegisterKind.General, 11, 64);

    public static Listing AddTo(Listing listing, IReadOnlyDictionary<Symbol, StaticBlock> blocks, Func<long, Symbol> nameSlot)
    {
        if (blocks.Count == 0 && !listing.Instructions.Any(each => each.IsCall() && each.Callee?.Name is null or Dispatcher))
            return listing;

        var names = new IndirectNames(listing.Flow, blocks, nameSlot);
        return listing with { Instructions = [.. listing.Instructions.Select(names.Name)] };
    }

    private static (Register Base, long Offset)? PlaceOf(Instruction instruction) => instruction switch
    {
        { Mnemonic: "add", Operands: [_, RegisterOperand start, ImmediateOperand { Modifier: null } step] } =>
            (start.Register, step.Value),
        _ when instruction.Operands.OfType<MemoryOperand>().FirstOrDefault()
            is { Base: { } start, Index: null, Symbol: null, Writeback: Writeback.None } memory => (start, memory.Displacement),
        _ => null,
    };

    private Instruction Name(Instruction instruction, int index)
    {
        if (instruction.Callee is { Name: Dispatcher } dispatcher)
        {
            Symbol callee = SymbolIn(index, Cell) is { Kind: SymbolKind.Method } method ? method : dispatcher;
            return instruction with { Callee = callee with { Kind = SymbolKind.Method, IsVirtual = true } };
        }

        if (instruction.IsCall() && instruction.Callee is null && SlotOf(index) is { } slot)
            return instruction with { Callee = nameSlot(slot) with { IsVirtual = true } };
        if (blocks.Count == 0 || instruction.Accessed is not null || PlaceOf(instruction) is not var (start, offset))
            return instruction;

        StaticBlock?[] given = [.. flow.OriginsOf(index, start).Select(BlockFrom).DistinctBy(each => $"{each}")];
        return given is [{ } block] && StaticSymbols.At(block, offset) is { } field
            ? instruction with { Accessed = field }
            : instruction;
    }

    // The target is loaded from the type of the object that the call is given.
    private long? SlotOf(int call)
    {
        (int Index, MemoryOperand? Load)[] targets = flow.Instructions[call].Operands switch
        {
            [MemoryOperand { Base: not null, Index: null } cell] => [(call, cell)],
            [RegisterOperand target] => [.. flow.OriginsOf(call, target.Register).Select(at => (at, flow.LoadAt(at)))],
            _ => [],
        };
        if (targets is not [(var index, { Displacement: >= FirstSlot } slot)])
            return null;

        HashSet<int> objects = flow.OriginsOf(call, flow.Convention.FirstArguments.First);
        bool IsItsType(int at) => flow.LoadAt(at) is { Displacement: 0 } type && flow.OriginsOf(at, type.Base!).Overlaps(objects);

        return flow.OriginsOf(index, slot.Base!).All(IsItsType) ? (slot.Displacement - FirstSlot) / 8 : null;
    }

    private Symbol? SymbolIn(int index, Register register) =>
        flow.OriginsOf(index, register).Select(at => at < 0 ? null : flow.Instructions[at].Symbols().FirstOrDefault()).Distinct()
            .ToList() is [var only] ? only : null;

    private StaticBlock? BlockFrom(int origin)
    {
        Symbol? source = flow.Instructions.ElementAtOrDefault(origin) switch
        {
            { Flow: FlowKind.Call } call => call.Callee,
            { Mnemonic: "mov" or "ldr", Operands: [_, MemoryOperand { Symbol: { } cell }] } => cell,
            { Mnemonic: "mov" or "ldr", Operands: [_, MemoryOperand { Base: { } cell, Index: null, Displacement: 0 }] } =>
                AddressIn(origin, cell),
            _ => null,
        };
        return source is null ? null : blocks.GetValueOrDefault(source);
    }

    // Only what builds the address will do: a load or a call with that symbol has given the block already.
    private Symbol? AddressIn(int index, Register register) =>
        flow.OriginsOf(index, register).All(at => at >= 0 && flow.Instructions[at].Mnemonic is "add" or "adrp" or "lea")
            ? SymbolIn(index, register)
            : null;
}
