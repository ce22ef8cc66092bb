using DisasmDiff.Engine;
using DisasmDiff.Engine.Decoding.Instructions;
using DisasmDiff.Patterns.Isa;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Tests.Decoding;

internal static class HexCode
{
    public const ulong Address = 0x7f00_0000_1010;

    public static ImmutableArray<Instruction> Decode(Arch arch, string hex, X64Decoder decoder = X64Decoder.Iced) =>
        Labels.Assign(CodeDecoder.Decode(arch, Convert.FromHexString(hex.Replace(" ", "")), Address, decoder));

    public static string[] Text(Arch arch, string hex, X64Decoder decoder = X64Decoder.Iced) =>
    [
        .. Decode(arch, hex, decoder)
            .Select(each => (each.Label is null ? "" : each.Label + ": ") + InstructionPrinter.Text(arch, each)),
    ];
}
