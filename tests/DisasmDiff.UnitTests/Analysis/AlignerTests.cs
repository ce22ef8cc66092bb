using DisasmDiff.Engine.Analysis.Aligning;

namespace DisasmDiff.Tests.Analysis;

public class AlignerTests
{
    [Theory]
    [InlineData("mov eax, [rdi+8]", "mov eax, 1", "mov r8d, [rsi+8]")] // Other registers beat other operands.
    [InlineData("ldr x0, [x1, #8]", "ldr x0, [x1, x2]", "ldr x2, [x3, #16]")]
    [InlineData("cbz w0, L1", "cbz w1, L1", "cbz w0, L2")]
    public void A_recorded_line_pairs_with_the_one_most_like_it(string line, string worse, string better) =>
        Assert.Equal([new(null, 0), new(0, 1), new(null, 2)], Align([line], [worse, better, worse]));

    [Fact]
    public void A_block_that_moved_in_a_long_listing_is_removed_and_added_and_the_rest_stays_paired()
    {
        var lines = Enumerable.Range(0, 3000).Select(i => $"add w0, w0, #{i}").ToArray();

        var pairs = Align(lines, [.. lines[50..], .. lines[..50]]);

        Assert.Equal(
            Enumerable.Range(0, 2950).Select(i => new Pairing(i + 50, i)), pairs.Where(pair => pair is { From: >= 0, To: >= 0 }));
    }

    private static Pairing[] Align(string[] from, string[] to) =>
        [.. Aligner.Align(from.Select(Likeness.OfLine), to.Select(Likeness.OfLine))];
}
