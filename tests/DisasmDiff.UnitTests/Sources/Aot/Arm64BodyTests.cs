using System.Runtime.InteropServices;
using DisasmDiff.Engine.Sources.Aot.Objects;

namespace DisasmDiff.Tests.Sources.Aot;

public class Arm64BodyTests
{
    private const uint Return = 0xd65f03c0, Nop = 0xd503201f, CallX0 = 0xd63f0000;
    private const uint LoadTwoAhead = 0x5c000040, AddressOfTwoAhead = 0x10000040, SkipThreeIfZero = 0xb4000060;

    [Theory]
    [InlineData(2, Nop, Return)]
    [InlineData(2, LoadTwoAhead, Return, Nop, Return)] // a constant that reads as code
    [InlineData(2, Nop, Return, 0u, 0u, 7u)]
    [InlineData(3, AddressOfTwoAhead, CallX0, Return)] // a return address
    [InlineData(4, SkipThreeIfZero, AddressOfTwoAhead, Return, Return)] // a label that is also branched to
    public void The_code_ends_where_its_data_starts(int instructions, params uint[] words)
    {
        var image = Arm64Body.Split(CompiledMethod.LoadAddress, MemoryMarshal.AsBytes(words.AsSpan()));

        Assert.Equal((4 * instructions, 4 * (words.Length - instructions)), (image.Bytes.Length, image.Data.Length));
    }
}
