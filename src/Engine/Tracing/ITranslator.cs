namespace DisasmDiff.Engine.Tracing;

/// <summary>Writes the machine code of a <see cref="TraceArea"/>.</summary>
internal interface ITranslator
{
    /// <summary>The longest that an instruction can be.</summary>
    int LongestInstruction { get; }

    /// <summary>What lies at the area's start: the two markers and the dispatcher.</summary>
    byte[] Dispatcher();

    /// <summary>
    /// The block that <paramref name="code"/> starts with, and a copy of it that runs at <paramref name="place"/>.
    /// Null when the bytes end within the first instruction.
    /// </summary>
    (Block Block, byte[] Copy)? Translate(ReadOnlySpan<byte> code, ulong address, ulong place);
}
