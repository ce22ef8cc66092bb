using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Decoding.Instructions;

/// <summary>Turns one architecture's code bytes into instructions. Safe to call from several threads.</summary>
internal interface IDecoder
{
    ImmutableArray<Instruction> Decode(ReadOnlySpan<byte> code, CodeRange range, X64Decoder spelling);

    /// <summary>True for a mnemonic that it can give. A pattern with any other could never match.</summary>
    bool KnowsMnemonic(string mnemonic);
}
