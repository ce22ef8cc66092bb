using DisasmDiff.Engine.Decoding;
using DisasmDiff.Patterns.Flow;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Sources.Aot.Naming;

/// <summary>Names what Native AOT's code reaches through a register: a static in a block, and an interface's method.</summary>
internal sealed class IndirectNames(ControlFlow flow, IReadOnlyDictionary<Symbol, StaticBlock> blocks, Func<Symbol, Symbol> steady)
{
    // From .NET 11 a call through an interface goes here, with its cell in a register.
    private const string Dispatcher = "RhpInterfaceDispatch";
    private static readonly Register Cell = new("", RegisterKind.General, 11, 64);

    public static Listing AddTo(Listing listing, IReadOnlyDictionary<Symbol, StaticBlock> blocks, Func<Symbol, Symbol> steady)
    {
        if (blocks.Count == 0 && !listing.Instructions.Any(instruction => instruction.Callee?.Name == Dispatcher))
            return listing;

        return listing with { Instructions = [.. listing.Instructions.Select(new IndirectNames(listing.Flow, blocks, steady).Name)] };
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
        if (instruction.Callee?.Name == Dispatcher && SymbolIn(index, Cell) is { Kind: SymbolKind.Method } method)
            return instruction with { Callee = method };
        if (instruction.Accessed is not null || PlaceOf(instruction) is not var (start, offset))
            return instruction;

        StaticBlock?[] given = [.. flow.OriginsOf(index, start).Select(BlockFrom).DistinctBy(each => $"{each}")];
        return given is [{ } block] && StaticSymbols.At(block, offset) is { } field
            ? instruction with { Accessed = steady(field) }
            : instruction;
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
