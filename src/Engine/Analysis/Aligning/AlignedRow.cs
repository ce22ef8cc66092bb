namespace DisasmDiff.Engine.Analysis.Aligning;

internal enum RowKind
{
    /// <summary>The same, though a label or a placeholder may have another number.</summary>
    Same,

    /// <summary>The same but for which registers it uses.</summary>
    Registers,

    /// <summary>The same branch, but its label stands at other code.</summary>
    Retargeted,

    /// <summary>The same mnemonic with other operands.</summary>
    Changed,

    /// <summary>Another instruction in the same place.</summary>
    Replaced,
    Removed,
    Added,

    /// <summary>Code of two architectures, which is not compared.</summary>
    Beside,
}

/// <summary>A row of a diff. Where both sides have a line, the segments that differ are marked as changed.</summary>
internal sealed record AlignedRow(RowKind Kind, ListingLine? From, ListingLine? To);
