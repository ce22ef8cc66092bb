namespace DisasmDiff.Engine.Code;

/// <summary>The code of an IL offset starts at an offset in the machine code.</summary>
internal readonly record struct IlMapping(int Offset, int IlOffset);

/// <summary>One method's machine code as its source gave it, with no tie to where it came from.</summary>
/// <param name="Address">Where it starts, which its relative operands count from.</param>
/// <param name="Bytes">Its instructions.</param>
internal sealed record CodeImage(ulong Address, ImmutableArray<byte> Bytes)
{
    /// <summary>What follows the instructions, as far as they use it: their constants and jump tables.</summary>
    public ImmutableArray<byte> Data { get; init; } = [];

    /// <summary>Set by a source that knows just where <see cref="Data"/> starts and ends. It need not follow the code.</summary>
    public ulong? DataAddress { get; init; }

    public ulong DataStart => DataAddress ?? Address + (ulong)Bytes.Length;

    /// <summary>In code order. Empty unless source lines were asked for.</summary>
    public ImmutableArray<IlMapping> IlMap { get; init; } = [];

    /// <summary>Gives fewer bytes than asked for where the data ends.</summary>
    public ReadOnlySpan<byte> DataAt(ulong address, int length)
    {
        ulong offset = address - DataStart;
        return offset < (ulong)Data.Length ? Data.AsSpan((int)offset, Math.Min(length, Data.Length - (int)offset)) : [];
    }
}
