using DisasmDiff.Engine.Checking;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Corpus;

/// <summary>The corpus, checked once on every target for all the tests that read it.</summary>
public sealed class CheckedCorpus : IAsyncLifetime
{
    private static readonly string Folder = Path.Combine(Tool.Repository, "corpus");

    /// <summary>Each snippet's path from the corpus, such as <c>addressing/int-pointer.cs</c>.</summary>
    public static TheoryData<string> Names =>
        [.. Directory.GetFiles(Folder, "*.cs", SearchOption.AllDirectories).Select(NameOf).Order()];

    internal CheckResult Result { get; private set; }

    internal SnippetResult this[string name] => Result.Snippets.Single(snippet => NameOf(snippet.Snippet.Path) == name);

    public static string NameOf(string path) => Path.GetRelativePath(Folder, path).Replace('\\', '/');

    public async Task InitializeAsync()
    {
        var store = new RuntimeStore(ToolHome.FromEnvironment(useCache: true), false, null);
        await using var checker = new Checker(store, new() { Paths = [Folder] });
        Result = await checker.RunAsync(CancellationToken.None);
    }

    public Task DisposeAsync() => Task.CompletedTask;
}
