namespace DisasmDiff.Rendering;

/// <summary>What a piece of text is. Each front end has its own colour for each.</summary>
internal enum Ink
{
    Plain,
    Faint,

    /// <summary>Rules, bars and arrows, which plain text draws in ASCII.</summary>
    Frame,
    Heading,
    Notice,
    Mnemonic,
    Register,
    Immediate,
    Label,
    Symbol,

    /// <summary>What was removed, or got worse.</summary>
    Removed,

    /// <summary>What was added, or got better.</summary>
    Added,

    /// <summary>The part of an instruction that differs, before and after.</summary>
    RemovedPart,
    AddedPart,

    /// <summary>A register or label that is all that differs in its row.</summary>
    RenamedPart,

    /// <summary>What a search found, or a use of the register that is being followed.</summary>
    Found,
}

internal readonly record struct Run(string Text, Ink Ink);
