using DisasmDiff.Patterns.Isa.Common;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Matching;

/// <summary>An address. A part that it leaves out must be absent, unless it is open.</summary>
internal sealed record MemoryPattern : OperandPattern
{
    private enum Part
    {
        Index,
        Base,
        Modifier,
        Displacement,
        Writeback,
        Size,
        None,
    }

    public OperandPattern? Base { get; init; }

    public OperandPattern? Index { get; init; }

    /// <summary>The Arm64 shift or extend of the index.</summary>
    public ModifierPattern? Modifier { get; init; }

    /// <summary>The x64 factor of the index.</summary>
    public NumberPattern? Scale { get; init; }

    public OperandPattern? Displacement { get; init; }

    /// <summary>True when the displacement is SVE's, with <c>mul vl</c> after it.</summary>
    public bool CountsVectors { get; init; }

    /// <summary>Null for any.</summary>
    public Writeback? Writeback { get; init; } = Model.Writeback.None;

    /// <summary>In bytes; 0 for any.</summary>
    public int Size { get; init; }

    /// <summary>True when it ends in <c>...</c>.</summary>
    public bool IsOpen { get; init; }

    public override string Description => "such a memory operand";

    public override Bindings? Match(Operand operand, Bindings bindings) =>
        operand is MemoryOperand memory && FirstMismatch(memory, ref bindings) == Part.None ? bindings : null;

    public override Mismatch Explain(Operand operand, Bindings bindings, string subject)
    {
        if (operand is not MemoryOperand memory)
            return new(0, $"{subject} is not a memory operand");

        Part part = FirstMismatch(memory, ref bindings);
        string shown = memory.Symbol?.Name ?? NumberText.Plain(NumberOf(memory));
        return new(2 + (int)part, part switch
        {
            Part.Index => ExplainRegister(Index, PartOf(memory, memory.Index), bindings, "index"),
            Part.Base => ExplainRegister(Base, PartOf(memory, memory.Base), bindings, "base"),
            Part.Modifier => ExplainModifier(memory.Modifier, bindings),
            Part.Displacement when Displacement is null => "the address has a displacement",
            Part.Displacement when !HasUnit(memory) =>
                $"the displacement counts {(CountsVectors ? "bytes" : "vectors (mul vl)")}",
            Part.Displacement => Displacement.Explain(DisplacementOf(memory), bindings, $"the displacement ({shown})").Reason,
            Part.Writeback when Writeback == Model.Writeback.None => "the access updates its base",
            Part.Writeback => $"the access is not {(Writeback == Model.Writeback.PreIndex ? "pre" : "post")}-indexed",
            _ => $"the access is of {memory.Size} bytes, not {Size}",
        });
    }

    private static Operand DisplacementOf(MemoryOperand memory) =>
        memory.Symbol is { } symbol ? new SymbolOperand(symbol) : new ImmediateOperand(NumberOf(memory));

    private static long NumberOf(MemoryOperand memory) => memory.Vectors != 0 ? memory.Vectors : memory.Displacement;

    private static RegisterOperand? PartOf(MemoryOperand memory, Register? part) =>
        part is null ? null : new(part) { Arrangement = memory.ArrangementOf(part) };

    private static string ExplainRegister(OperandPattern? pattern, RegisterOperand? register, Bindings bindings, string part) =>
        register is null ? $"the address has no {part}"
        : pattern is null ? $"the address has {register.Register} as its {part}, and the pattern has none"
        : pattern.Explain(register, bindings, $"the {part} ({register.Register})").Reason;

    private static bool Keep(Bindings? matched, ref Bindings bindings)
    {
        bindings = matched ?? bindings;
        return matched is not null;
    }

    private Part FirstMismatch(MemoryOperand memory, ref Bindings bindings) =>
        !Keep(MatchRegister(Index, PartOf(memory, memory.Index), bindings), ref bindings) ? Part.Index
        : !Keep(MatchRegister(Base, PartOf(memory, memory.Base), bindings), ref bindings) ? Part.Base
        : !Keep(MatchModifier(memory.Modifier, bindings), ref bindings) ? Part.Modifier
        : !Keep(MatchDisplacement(memory, bindings), ref bindings) ? Part.Displacement
        : Writeback is { } writeback && memory.Writeback != writeback ? Part.Writeback
        : Size != 0 && memory.Size != Size ? Part.Size
        : Part.None;

    private Bindings? MatchRegister(OperandPattern? pattern, RegisterOperand? register, Bindings bindings) =>
        pattern is null ? (register is null || IsOpen ? bindings : null)
        : register is null ? null
        : pattern.Match(register, bindings);

    private Bindings? MatchModifier(Modifier? found, Bindings bindings) =>
        Modifier is not null ? Modifier.Match(found, bindings)
        : Scale is not null ? Scale.Match(1 << (found?.Amount ?? 0), bindings)
        : found is null || Index is null ? bindings
        : null;

    private Bindings? MatchDisplacement(MemoryOperand memory, Bindings bindings) =>
        Displacement is null ? (IsOpen || memory is { Displacement: 0, Symbol: null } ? bindings : null)
        : HasUnit(memory) ? Displacement.Match(DisplacementOf(memory), bindings)
        : null;

    private bool HasUnit(MemoryOperand memory) => NumberOf(memory) == 0 || CountsVectors == (memory.Vectors != 0);

    private string ExplainModifier(Modifier? found, Bindings bindings) => (found, Modifier, Scale) switch
    {
        (_, null, null) => "the index is scaled or extended, and the pattern's is not",
        (null or { Amount: 0 }, { Amount.Low: > 0 }, _) or (null, null, _) => "the index is not scaled",
        (_, not null, _) => Modifier.Explain(found, bindings, "the index"),
        _ => $"the index is scaled by {1 << found!.Amount}, which is not {Scale!.Describe(bindings)}",
    };
}
