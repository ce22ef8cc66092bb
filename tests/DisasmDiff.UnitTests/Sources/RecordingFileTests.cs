using System.IO.Compression;
using System.Text;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Code;
using DisasmDiff.Engine.Sources.Processes;

namespace DisasmDiff.Tests.Sources;

public class RecordingFileTests
{
    // Format 1, which must stay readable. The code is: call the address 0x7f0000001000; ret.
    private const string Stored = """
        {"version":"10.0.12","os":"Linux","arch":"X64","cpu":"host","emulated":false,"notes":[],
         "methods":[{"name":"App.F()","metadataName":"App.F","isOwn":true,"ilHash":"",
                     "versions":[{"kind":"Tier1","address":139637976727552,"bytes":"6PsPAADD","data":""}]}],
         "names":{"code 7f0000001000":[{"kind":"Method","name":"App.G()","exact":null,
                                        "neverReturns":false,"mayRunForever":false}]}}
        """;

    [Fact]
    public async Task Format_1_is_read()
    {
        var listing = Assert.Single((await ListAsync(Pack(Stored))).Listings);

        Assert.Equal(("App.F()", Tier.Tier1), (listing.Method, listing.Tier));
        Assert.Equal(("10.0.12", "x64"), (listing.Target.Version, listing.Target.Architecture));
        Assert.Equal("App.G()", listing.Instructions[0].Callee.Name);
    }

    [Fact]
    public void Every_cut_and_every_changed_byte_is_refused()
    {
        var whole = Pack(Stored);
        for (var at = 0; at < whole.Length; at++)
        {
            Assert.Contains("is cut off", Refusal(whole[..at]));
            byte[] changed = [.. whole];
            changed[at] ^= 0x10;
            Assert.Matches("is damaged|is no recording|is cut off|has format", Refusal(changed));
        }

        Assert.Contains("is damaged", Refusal([.. whole, 0]));
        Assert.Contains("has format 2, and this version reads up to 1", Refusal("disasmdiff-recording 2 anything\n"u8.ToArray()));
    }

    [Fact]
    public async Task Whatever_is_inside_gives_listings_or_a_clear_error()
    {
        string[] pieces = ["null", "\"\"", "[]", "[null]", "{}", "-1", "18446744073709551615", "\"////\"", "\"Arm64\"",
            "\"\\u001b[2J\"", "\"Osr\""];
        var values = System.Text.RegularExpressions.Regex.Matches(Stored, @"(?<=:)(""[^""]*""|\w+|\[\])");
        var listed = 0;
        foreach (var (value, piece) in values.SelectMany(_ => pieces, (value, piece) => (value, piece)))
        {
            try
            {
                var found = await ListAsync(Pack(Stored.Remove(value.Index, value.Length).Insert(value.Index, piece)));
                listed += found.Listings.Length;
                Assert.DoesNotContain(
                    '\u001b', string.Concat(found.Listings.Select(each => $"{each} {string.Concat(each.Lines)}")));
            }
            catch (DisasmDiffException error)
            {
                Assert.Contains("is damaged", error.Message);
            }
        }

        Assert.InRange(listed, 10, values.Count * pieces.Length / 2);
    }

    private static string Refusal(byte[] file) => Assert.Throws<DisasmDiffException>(() => RecordingFile.Read(file, "a")).Message;

    private static async Task<TargetListings> ListAsync(byte[] file)
    {
        var recording = RecordingFile.Read(file, "a");
        using var source = new RecordedSource(recording);
        return await source.ListAsync(new CodeRequest("a", new(InputKind.Library, []), recording.Target, new()), default);
    }

    private static byte[] Pack(string json)
    {
        var packed = new MemoryStream();
        using (var packer = new GZipStream(packed, CompressionLevel.Fastest))
            packer.Write(Encoding.UTF8.GetBytes(json));
        return RecordingFile.Wrap(packed.ToArray());
    }
}
