using MemoryPack;

namespace DisasmDiff.Patterns.Model;

internal enum FlowKind
{
    Next,

    /// <summary>To a label, or a tail call when it has none.</summary>
    Jump,
    ConditionalJump,

    /// <summary>Through a register or memory: a switch when it has table targets, otherwise a tail call.</summary>
    IndirectJump,
    Call,
    Return,
    Trap,
}

/// <summary>One machine instruction.</summary>
/// <param name="Offset">Bytes from the start of the method.</param>
/// <param name="Bytes">In memory order.</param>
/// <param name="Mnemonic">Lower case, in its usual alias (<c>mov</c>, <c>cmp</c>, <c>b.ne</c>), without a prefix.</param>
/// <param name="Operands">In printed order.</param>
/// <param name="Flow">Where execution goes next.</param>
[MemoryPackable]
internal sealed partial record Instruction(
    int Offset, ImmutableArray<byte> Bytes, string Mnemonic, ImmutableArray<Operand> Operands, FlowKind Flow)
{
    /// <summary>An x64 <c>lock</c> or <c>rep</c>.</summary>
    public string? Prefix { get; init; }

    /// <summary>The AVX-512 mask on the first operand.</summary>
    public Masking? Masking { get; init; }

    /// <summary>Another decoder's words for this instruction. They are printed, except where an operand has a name.</summary>
    public Spelling? Spelling { get; init; }

    /// <summary>The label that stands at this instruction, when something refers to it.</summary>
    public string? Label { get; init; }

    /// <summary>What a call or tail call reaches, also when it goes through a register.</summary>
    public Symbol? Callee { get; init; }

    /// <summary>What a load or store through a register touches, when the register's value is known.</summary>
    public Symbol? Accessed { get; init; }

    /// <summary>The cases of a switch, in table order.</summary>
    public ImmutableArray<LabelOperand> TableTargets { get; init; } = [];

    /// <summary>When true, the two read the same. It is far cheaper than printing them.</summary>
    public bool HasSameParts(Instruction other) =>
        (Mnemonic, Prefix, Masking) == (other.Mnemonic, other.Prefix, other.Masking)
        && (Callee, Accessed) == (other.Callee, other.Accessed)
        && Operands.SequenceEqual(other.Operands)
        && TableTargets.SequenceEqual(other.TableTargets);

    [MemoryPackIgnore]
    public int End => Offset + Bytes.Length;

    /// <summary>True for bytes that no decoder knows, which could be anything.</summary>
    [MemoryPackIgnore]
    public bool IsUndecoded => Mnemonic is ".inst" or ".byte";
}

/// <summary>Elements outside <paramref name="Mask"/> keep their value, or with <paramref name="Zeroing"/> are cleared.</summary>
[MemoryPackable]
internal sealed partial record Masking(Register Mask, bool Zeroing);

/// <summary>An instruction as text. <paramref name="Mnemonic"/> includes any prefix.</summary>
[MemoryPackable]
internal sealed partial record Spelling(string Mnemonic, ImmutableArray<string> Operands);
