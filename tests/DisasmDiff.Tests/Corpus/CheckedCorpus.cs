using DisasmDiff.Engine;
using DisasmDiff.Engine.Checking;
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
        using var session = new Session();
        Result = await session.CheckAsync(new() { Paths = [Folder], Run = true });
    }

    public Task DisposeAsync() => Task.CompletedTask;
}
