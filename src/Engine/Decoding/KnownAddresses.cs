using DisasmDiff.Engine.Code;
using DisasmDiff.Patterns.Flow;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Decoding;

/// <summary>The address of a callee, or of the cell that holds that; 0 when it isn't known.</summary>
internal readonly record struct CallTarget(ulong Address, bool IsCell);

/// <summary>Which general registers hold a known address, or a pointer loaded from one, at one point in a method.</summary>
internal sealed class KnownAddresses
{
    // No address has this bit.
    private const ulong Loaded = 1UL << 63;

    private readonly ulong[] values;

    private KnownAddresses(ulong[] values) => this.values = values;

    /// <summary>Visits each instruction in code order, with what is known just before it.</summary>
    public static void Walk(ControlFlow flow, Action<int, KnownAddresses> visit)
    {
        KnownAddresses?[] atEntry = Solve(flow);
        foreach (BasicBlock block in flow.Blocks)
        {
            KnownAddresses known = atEntry[block.Index] ?? Nothing();
            for (int i = block.Start; i < block.End; i++)
            {
                visit(i, known);
                known.Step(flow, i);
            }
        }
    }

    /// <summary>0 when it isn't known.</summary>
    public ulong In(Register? register) => Raw(register) is var value && (value & Loaded) == 0 ? value : 0;

    public ulong AddressOf(MemoryOperand memory) =>
        memory.Address ?? (memory is { Index: null, Writeback: Writeback.None } && In(memory.Base) is not 0 and var start
            ? start + (ulong)memory.Displacement
            : 0);

    /// <summary>Where a call or jump goes, be it directly, through a register or through a cell.</summary>
    public CallTarget TargetOf(Instruction call) => call.Operands switch
    {
        [AddressOperand direct] => new(direct.Address, IsCell: false),
        [MemoryOperand cell] => new(AddressOf(cell), IsCell: true),
        [RegisterOperand through] when In(through.Register) is not 0 and var target => new(target, IsCell: false),
        [RegisterOperand through] => new(SourceOf(through.Register), IsCell: true),
        _ => default,
    };

    /// <summary>The address that an <c>add</c> or <c>sub</c> of an immediate makes from another, or 0.</summary>
    public ulong Derived(Instruction instruction) =>
        instruction is { Mnemonic: "add" or "sub", Operands: [.., RegisterOperand source, ImmediateOperand step] }
        && In(source.Register) is not 0 and var start
            ? start + (ulong)((instruction.Mnemonic == "add" ? step.Value : -step.Value) << (step.Modifier?.Amount ?? 0))
            : 0;

    private static KnownAddresses Nothing() => new(new ulong[32]);

    private static bool IsRoot(BasicBlock block) =>
        block.Index == 0 || (block.Predecessors.IsEmpty && block.Kind != BlockKind.Unreachable);

    private static KnownAddresses?[] Solve(ControlFlow flow)
    {
        var atEntry = new KnownAddresses?[flow.Blocks.Length];
        var pending = new SortedSet<int>();
        foreach (BasicBlock root in flow.Blocks.Where(IsRoot))
        {
            atEntry[root.Index] = Nothing();
            pending.Add(root.Index);
        }

        while (pending.Count > 0)
        {
            BasicBlock block = flow.Blocks[pending.Min];
            pending.Remove(block.Index);
            var known = new KnownAddresses([.. atEntry[block.Index]!.values]);
            for (int i = block.Start; i < block.End; i++)
                known.Step(flow, i);

            foreach (int next in block.Successors)
            {
                if (atEntry[next]?.KeepWhatAgrees(known) == false)
                    continue;

                atEntry[next] ??= new KnownAddresses([.. known.values]);
                pending.Add(next);
            }
        }

        return atEntry;
    }

    private ulong Raw(Register? register) => register is { Kind: RegisterKind.General, Bits: 64 } ? values[register.Number] : 0;

    private ulong SourceOf(Register register) => Raw(register) is var value && (value & Loaded) != 0 ? value & ~Loaded : 0;

    private bool KeepWhatAgrees(KnownAddresses other)
    {
        bool changed = false;
        for (int i = 0; i < values.Length; i++)
        {
            if (values[i] != 0 && values[i] != other.values[i])
                (values[i], changed) = (0, true);
        }

        return changed;
    }

    private void Step(ControlFlow flow, int index)
    {
        Instruction instruction = flow.Instructions[index];

        // The run's first instruction has set the whole value.
        if (instruction.Mnemonic == "movk")
            return;

        ulong result = ResultOf(flow.Instructions, index);
        if (values.AsSpan().ContainsAnyExcept(0UL))
        {
            RegisterSet written = flow.EffectsOf(index).Writes;
            for (int i = 0; i < values.Length; i++)
                values[i] = values[i] != 0 && written.Overlaps(RegisterSet.General(i)) ? 0 : values[i];
        }

        if (ISymbolizer.CouldBeAddress(result & ~Loaded)
            && instruction.Operands[0] is RegisterOperand { Register: { Kind: RegisterKind.General, Bits: 64 } target })
        {
            values[target.Number] = result;
        }
    }

    private ulong ResultOf(ImmutableArray<Instruction> code, int index) => code[index] switch
    {
        { Mnemonic: "mov", Operands: [_, ImmediateOperand] } =>
            ConstantRun.At(code, index)?.Value is { } value and < Loaded ? value : 0,
        { Mnemonic: "mov", Operands: [_, RegisterOperand source] } => Raw(source.Register),
        { Mnemonic: "mov" or "ldr" or "ldur", Operands: [_, MemoryOperand memory] } => AddressOf(memory) | Loaded,
        { Mnemonic: "lea", Operands: [_, MemoryOperand memory] } => AddressOf(memory),
        { Mnemonic: "adr" or "adrp", Operands: [_, AddressOperand place] } => place.Address,

        // .NET 6 puts even a small distance into a register first.
        { Mnemonic: "add", Operands: [_, RegisterOperand start, RegisterOperand { Modifier: null } step] }
            when In(start.Register) is not 0 and var address && start != step
                && ConstantRun.At(code, index - 1) is { } run && run.Register == step.Register => address + run.Value,
        var other => Derived(other),
    };
}
