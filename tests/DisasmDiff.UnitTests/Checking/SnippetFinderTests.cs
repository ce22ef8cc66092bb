using DisasmDiff.Engine;
using DisasmDiff.Engine.Checking;
using DisasmDiff.Engine.Inputs;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Checking;

public sealed class SnippetFinderTests : IDisposable
{
    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Theory]
    [InlineData("corpus/t/a.b.cs", "corpus", null, "expected/t/a.b")]
    [InlineData("corpus/t/a.cs", "corpus/t/", null, "expected/t/a")]
    [InlineData("corpus/t/a.cs", "corpus/t/a.cs", "gold", "gold/t/a")]
    [InlineData("hot/t/a.cs", "hot", null, "hot/t/expected/a")]
    [InlineData("hot/t/a.cs", "hot/t/a.cs", null, "hot/t/expected/a")]
    [InlineData("hot/t/a.cs", "hot", "gold", "gold/t/a")]
    [InlineData("corpus/clone/a.cs", "corpus/clone", null, "corpus/clone/expected/a")]
    public async Task A_golden_has_one_place(string snippet, string named, string expected, string stem)
    {
        folder.Write(snippet, "");
        folder.Write("corpus/clone/.git", "");

        var found = await Finder(expected).FindAsync([folder[named], folder[named]], default);

        Assert.Equal(Path.GetFullPath(folder[stem]), Path.GetFullPath(Assert.Single(found).GoldenStem));
    }

    [Fact]
    public async Task Two_snippets_may_not_share_a_golden()
    {
        string[] paths = [folder.Write("one/a.cs", ""), folder.Write("two/a.cs", "")];

        var error = await Assert.ThrowsAsync<DisasmDiffException>(() => Finder("gold").FindAsync(paths, default));

        Assert.Contains("would share their goldens", error.Message);
    }

    [Fact]
    public async Task Outside_a_corpus_orphans_are_found_in_each_expected_folder()
    {
        foreach (var file in "t/a.cs t/expected/a.x64.asm t/expected/b.x64.asm t/expected/notes.txt t/c.x64.asm".Split(' '))
            folder.Write(file, "");
        var finder = Finder(null);

        Assert.EndsWith(
            "b.x64.asm", Assert.Single(finder.Orphans([folder.Path], await finder.FindAsync([folder.Path], default))));
    }

    private SnippetFinder Finder(string expected) => new(
        new InputFactory(new Stores(ToolHome.FromEnvironment(useCache: true), true, null)),
        expected is null ? null : folder[expected]);
}
