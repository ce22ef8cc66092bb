using DisasmDiff.Engine;
using Xunit;

namespace HotPaths.Tests;

public class ChecksumTests
{
    [Fact]
    public Task Sum_checks_no_bounds() => Codegen.ExpectAsync(Checksum.Sum, "x64 10: no bounds-check, no call");

    [Fact]
    public Task Mix_is_one_multiply_add_on_Arm64() => Codegen.ExpectAsync(Checksum.Mix, "arm64 10: madd");

    [Fact]
    public async Task A_failure_shows_the_code()
    {
        var failure = await Assert.ThrowsAsync<ExpectationFailedException>(
            () => Codegen.ExpectAsync(Checksum.First, "x64 10: no bounds-check"));

        Assert.Contains("HotPaths.Checksum.First(int[])", failure.Message);
    }
}
