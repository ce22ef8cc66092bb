using DisasmDiff.Engine.Code;
using DisasmDiff.Patterns.Flow;
using DisasmDiff.Patterns.Isa;
using DisasmDiff.Patterns.Isa.Common;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Decoding;

internal sealed record NamedCode(ImmutableArray<Instruction> Instructions, AddressLuck Luck);

/// <summary>Rewrites one method's instructions so that no address and no per-process number is left in them.</summary>
internal sealed class CodeNamer
{
    private readonly Target target;
    private readonly ISymbolizer names;
    private readonly ImmutableArray<Instruction> code;
    private readonly Instruction[] named;
    private readonly Dictionary<ulong, Symbol> placeholders = [];
    private readonly Dictionary<ulong, Symbol> built = [];
    private readonly Dictionary<ulong, Symbol> modules = [];
    private bool hasShortAddress;
    private bool loadsFromFarSlot;

    private CodeNamer(Target target, ISymbolizer names, ImmutableArray<Instruction> code)
    {
        (this.target, this.names, this.code) = (target, names, code);
        named = [.. code];
    }

    private AddressBuilding Addressing => target.Arch.InstructionSet().AddressBuilding;

    public static NamedCode Name(ImmutableArray<Instruction> decoded, CodeImage image, Target target, ISymbolizer names)
    {
        var namer = new CodeNamer(target, names, new MethodData(decoded, image, names).Name());
        ControlFlow flow = ControlFlow.Analyze(namer.code, target.Convention);
        KnownAddresses.Walk(flow, namer.Visit);

        // A module is known for one only at the call that takes it, by when it has used up a placeholder.
        if (namer.modules.Count > 0)
        {
            namer.placeholders.Clear();
            KnownAddresses.Walk(flow, namer.Visit);
        }

        HiddenNumbers.Name(namer.code, namer.named, target.Convention);
        return new NamedCode(Labels.Assign([.. namer.named]), namer.Luck());
    }

    // Only addresses in one heap can lie close. Those of calls are built too late to be shared, and objects' never are.
    private AddressLuck Luck()
    {
        int Count(SymbolKind kind) => built.Values.Count(symbol => symbol.Kind == kind);
        int slots = target.Runtime.Major < 8 ? Count(SymbolKind.String) : 0;
        bool mayShare = Count(SymbolKind.Static) + Count(SymbolKind.Placeholder) + Math.Max(Count(SymbolKind.Type), slots) > 1;
        bool readsTypeCache = placeholders.Count > 0
            && named.Any(instruction => instruction.Callee?.Name == "System.RuntimeType.InitializeCache()");
        return hasShortAddress || (readsTypeCache && loadsFromFarSlot) ? AddressLuck.OddLength
            : readsTypeCache || (Addressing.DerivesAddresses && mayShare) ? AddressLuck.History
            : AddressLuck.None;
    }

    private void Visit(int index, KnownAddresses known)
    {
        Instruction instruction = code[index];
        if (ConstantRun.At(code, index) is { } run)
            NameRun(index, run, known);
        else if (known.Derived(instruction) is not 0 and var derived)
            NameDerived(index, 1, derived);
        else if (instruction.Mnemonic != "movk" && instruction.Operands.Any(operand => operand is not RegisterOperand))
            named[index] = WithNamedOperands(instruction);

        if (instruction.IsCall())
            NameCall(index, known);
        else if (FirstAccess(instruction) is { Address: null, Displacement: not 0 } access)
            NameAccess(index, known.AddressOf(access));
    }

    private static MemoryOperand? FirstAccess(Instruction instruction) =>
        instruction.Operands.OfType<MemoryOperand>().FirstOrDefault();

    private void NameCall(int index, KnownAddresses known)
    {
        (ulong address, bool isCell) = known.TargetOf(code[index]);
        Symbol? callee = isCell ? names.OfCell(address) : names.OfCode(address);
        named[index] = named[index] with { Callee = callee };

        // Up to .NET 10, a block that throws makes its literals only when it runs, from their offsets in a module.
        (Register first, Register second) = target.Convention.FirstArguments;
        if (callee?.Name == "CORINFO_HELP_STRCNS"
            && HiddenNumbers.ArgumentOf(code, index, first) is { } offset
            && names.OfLazyLiteral(known.In(second), (int)offset.Run.Value) is { } lazy)
        {
            modules[known.In(second)] = lazy.Module;
            HiddenNumbers.Replace(named, offset.Index, offset.Run.Length, lazy.Text);
        }

        // A field's handle starts with its class's, and so looks like a cell that holds that.
        if (callee?.Name == "CORINFO_HELP_FIELDDESC_TO_STUBRUNTIMEFIELD"
            && HiddenNumbers.ArgumentOf(code, index, first) is { } field
            && names.OfData(field.Run.Value) is { Kind: SymbolKind.Type } owner)
        {
            HiddenNumbers.Replace(named, field.Index, field.Run.Length, new(SymbolKind.Object, $"a field of {owner.Name}"));
        }
    }

    private void NameRun(int index, ConstantRun run, KnownAddresses known)
    {
        // .NET 6 puts even a small distance into a register first.
        Instruction? next = code.ElementAtOrDefault(index + run.Length);
        if (next is { Mnemonic: "add", Operands: [_, RegisterOperand start, RegisterOperand { Modifier: null } step] }
            && step.Register == run.Register
            && start.Register != run.Register
            && known.In(start.Register) is not 0 and var address)
        {
            NameDerived(index, run.Length, address + run.Value);
            return;
        }

        Symbol? symbol = names.OfValue(run.Value);
        if (symbol is null && (symbol = NameIfAddress(run.Value)) is not null)
        {
            built[run.Value] = symbol;
            hasShortAddress |= run.Length < Addressing.UsualLength;
            loadsFromFarSlot |= Addressing.ReachesNearData && symbol.Kind == SymbolKind.Placeholder
                && next is { Operands: [_, MemoryOperand { Displacement: 0 } slot] } && slot.Base == run.Register;
        }

        if (symbol is not null)
            HiddenNumbers.Replace(named, index, run.Length, symbol);
    }

    // The distance between two unrelated things depends on the order in which they were loaded.
    private void NameDerived(int index, int length, ulong address)
    {
        if (Addressing.DerivesAddresses && names.OfData(address) is { } symbol)
            HiddenNumbers.Replace(named, index, length, (built[address] = symbol) with { Name = "offset to " + symbol.Name });
    }

    private void NameAccess(int index, ulong address)
    {
        if (address == 0)
            return;

        if ((names.OfStatic(address) ?? names.OfData(address)) is { Kind: SymbolKind.Static or SymbolKind.String } symbol)
            named[index] = named[index] with { Accessed = built[address] = symbol };
    }

    private Instruction WithNamedOperands(Instruction instruction) =>
        instruction with { Operands = [.. instruction.Operands.Select(operand => Rename(operand, instruction))] };

    private Operand Rename(Operand operand, Instruction instruction) => operand switch
    {
        AddressOperand { Address: var address } when instruction.Flow == FlowKind.Next =>
            new SymbolOperand(names.OfData(address) ?? Placeholder(address)),
        AddressOperand { Address: var address } => new SymbolOperand(names.OfCode(address) ?? Placeholder(address)),
        MemoryOperand { Address: { } address, Segment: null } memory =>
            memory with { Address = null, Symbol = names.OfData(address) ?? Placeholder(address) },
        MemoryOperand memory when names.OfValue((ulong)memory.Displacement) is { } seed =>
            memory with { Displacement = 0, Symbol = seed },
        ImmediateOperand immediate when names.OfValue((ulong)immediate.Value) is { } seed => new SymbolOperand(seed),
        _ => operand,
    };

    private Symbol? NameIfAddress(ulong value)
    {
        if (!names.IsAddress(value))
            return null;

        // Three characters packed for a comparison can land in mapped memory, but an address hardly ever looks like them.
        const ulong HighBytesOfCharacters = 0xFF80_FF80_FF80;
        bool looksLikeCharacters = (value & HighBytesOfCharacters) == 0;
        return modules.GetValueOrDefault(value) ?? names.OfData(value) ?? (looksLikeCharacters ? null : Placeholder(value));
    }

    private Symbol Placeholder(ulong address) =>
        placeholders.TryGetValue(address, out Symbol? symbol)
            ? symbol
            : placeholders[address] = new Symbol(SymbolKind.Placeholder, $"address {placeholders.Count + 1}");
}
