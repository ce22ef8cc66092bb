using DisasmDiff.Engine.Storage;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Storage;

public sealed class ContentCacheTests : IDisposable
{
    private const int ThreeEntriesInEachShard = 16 * 3 * 4096;

    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Fact]
    public void A_damaged_entry_reads_as_missing_until_it_is_written_again()
    {
        var cache = new ContentCache(folder.Path, ThreeEntriesInEachShard);
        var path = cache.WriteFile("a1", [1, 2, 3]);
        var entry = File.ReadAllBytes(path);
        foreach (var damaged in new[] { [], entry[..^1], [9, .. entry[1..]] })
        {
            File.WriteAllBytes(path, damaged);
            Assert.Null(cache.Read("a1"));
        }

        cache.Write("a1", [1, 2, 3]);
        Assert.Equal([1, 2, 3], cache.Read("a1"));
    }

    [Fact]
    public void Past_its_bound_the_cache_drops_what_was_used_longest_ago()
    {
        var cache = new ContentCache(folder.Path, ThreeEntriesInEachShard);
        for (var i = 1; i <= 3; i++)
            File.SetLastWriteTimeUtc(cache.WriteFile($"a{i}", [1]), DateTime.UtcNow.AddDays(i - 9));
        cache.Read("a1");

        cache.Write("a4", [1]);

        Assert.Equal(["a1", "a3", "a4"], Directory.GetFiles(folder["a"]).Select(Path.GetFileName).Order());
    }

    [Theory]
    [InlineData(false)]
    [InlineData(true)]
    public void A_cache_that_is_off_or_unwritable_keeps_nothing_but_still_gives_a_file(bool useCache)
    {
        var cache = new ToolHome(useCache ? folder.Write("file", "") : folder["home"], useCache).Cache("builds", 1000);

        Assert.Equal([7], File.ReadAllBytes(cache.WriteFile($"b-{useCache}", [7])));
        Assert.Null(cache.Read($"b-{useCache}"));
        Assert.Empty(Directory.GetDirectories(folder.Path));
    }

    [Fact]
    public void Moving_text_between_the_parts_of_a_key_changes_it() =>
        Assert.NotEqual(ContentHash.Of("ab", "c"), ContentHash.Of("a", "bc"));
}
