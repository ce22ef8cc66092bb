using System.Text;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Storage;

namespace DisasmDiff.Tests.Storage;

public class TextFileTests
{
    private const string Text = "// café – 5 €\nint Größe() => 1;\n";

    [Theory]
    [InlineData(65001, false, "\n")]
    [InlineData(65001, true, "\r\n")]
    [InlineData(1200, true, "\r\n")]
    [InlineData(1200, false, "\n")]
    [InlineData(1201, true, "\n")]
    [InlineData(1201, false, "\r")]
    [InlineData(12000, true, "\n")]
    [InlineData(1252, false, "\r\n")]
    public void Each_way_to_save_a_file_gives_the_same_text(int codePage, bool withMark, string newline)
    {
        var encoding = CodePagesEncodingProvider.Instance.GetEncoding(codePage) ?? Encoding.GetEncoding(codePage);
        byte[] saved = [.. withMark ? encoding.Preamble : [], .. encoding.GetBytes(Text.ReplaceLineEndings(newline))];

        Assert.Equal(Text, TextFile.Decode(saved));
    }

    [Theory]
    [InlineData(new byte[] { 77, 90, 144, 0, 3 }, typeof(NotTextException), "not a text file")]
    [InlineData(new byte[] { 1, 2, 3, 4, 5, 6 }, typeof(DisasmDiffException), "larger than the limit")]
    public void What_is_binary_or_too_large_is_refused(byte[] content, Type error, string expected) =>
        Assert.Contains(expected, Assert.Throws(error, () => TextFile.Read(new MemoryStream(content), "x", 5)).Message);
}
