using DisasmDiff.Engine.Machines;

namespace DisasmDiff.Tests.Machines;

public class ThisComputerTests
{
    [Theory]
    [InlineData("alpine.3.22-x64", "/lib/ld-musl-x86_64.so.1", true)]
    [InlineData("ubuntu.24.04-x64", "/usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2", false)]
    [InlineData("linux-musl-arm64", "", true)]
    [InlineData("linux-x64", "", false)]
    public void The_loader_tells_musl_where_the_identifier_does_not(string identifier, string loader, bool expected) =>
        Assert.Equal(expected, ThisComputer.UsesMusl(identifier, () => $"7f00-7f01 r-xp 00014000 00:2a 311   {loader}\n"));
}
