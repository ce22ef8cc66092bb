namespace DisasmDiff.Patterns.Model;

internal enum SegmentKind
{
    Mnemonic,
    Register,
    Immediate,
    Label,
    Symbol,

    /// <summary>A shift, an extend, a condition, an access size or another fixed word.</summary>
    Keyword,
    Punctuation,
    Comment,
}

/// <summary>A piece of an instruction's text.</summary>
/// <param name="Kind">What it is, for its colour.</param>
/// <param name="Text">What is printed.</param>
/// <param name="Operand">
/// The index of its operand. The trailing comment has the index after the last operand;
/// the mnemonic and the separators have <see cref="NoOperand"/>.
/// </param>
internal readonly record struct Segment(SegmentKind Kind, string Text, int Operand)
{
    public const int NoOperand = -1;

    /// <summary>
    /// The <see cref="Register"/>, <see cref="LabelOperand"/> or <see cref="Symbol"/> it names.
    /// </summary>
    public object? Referent { get; init; }

    /// <summary>In a diff, true when the other side has something else here.</summary>
    public bool IsChanged { get; init; }
}
