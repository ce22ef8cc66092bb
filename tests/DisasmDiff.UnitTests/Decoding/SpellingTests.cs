using DisasmDiff.Engine.Decoding;
using DisasmDiff.Engine.Sources.Jit.Naming;

namespace DisasmDiff.Tests.Decoding;

public class SpellingTests
{
    [Theory]
    [InlineData("System.Int32[]", "int[]")]
    [InlineData(
        "System.Collections.Generic.List`1[[System.Nullable`1[[System.Int32, C]], C]]", "System.Collections.Generic.List<int?>")]
    [InlineData("N.Map`2+Entry[[System.String, C],[N.Item, C]][]", "N.Map<string, Item>.Entry[]")]
    [InlineData("N.Map<System.String, N.Item>+Entry[]", "N.Map<string, Item>.Entry[]")]
    [InlineData("__Snippet+Point", "Point")]
    public void Both_spellings_of_a_type_read_as_CSharp(string spelling, string expected) =>
        Assert.Equal(expected, RuntimeNames.Type(spelling));

    [Theory]
    [InlineData("000000000000F83F", "vmulsd", "1.5")]
    [InlineData("00002041", "ldr", "10.0f")]
    [InlineData("000000000000F83F0000000000000440", "vmovups", "1.5, 2.5")]
    [InlineData("0F0F0F0F0F0F0F0F0F0F0F0F0F0F0F0F", "vmovups", "16 x 0x0f")]
    [InlineData("01000000020000000300000004000000", "vmovups", "0x00000001, 0x00000002, 0x00000003, 0x00000004")]
    [InlineData("FFFFFFFFFFFFFF7FFFFFFFFFFFFFFF7F", "vmovups", "2 x 0x7fffffffffffffff")]
    [InlineData("01000000000000000200000000000000", "vpaddq", "0x0000000000000001, 0x0000000000000002")]
    [InlineData("0000803F0000803F0000803F0000803F", "vpaddd", "4 x 0x3f800000")]
    [InlineData("DB0F4940DB0F4940DB0F4940DB0F4940", "vmulps", "4 x 3.1415927f")]
    [InlineData("000000000000F8FF000000000000F03F", "vmaxpd", "NaN, 1.0")]
    public void Constants_show_their_values(string hex, string mnemonic, string expected) =>
        Assert.Equal(expected, ConstantText.Of(Convert.FromHexString(hex), mnemonic));
}
