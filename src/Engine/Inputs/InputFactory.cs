using DisasmDiff.Engine.Runtimes;

namespace DisasmDiff.Engine.Inputs;

/// <summary>Makes inputs of what users write on the command line. Files are read now: after an edit, ask again.</summary>
internal sealed class InputFactory(RuntimeStore store)
{
    public static bool IsSource(string text) => text.EndsWith(".cs", StringComparison.OrdinalIgnoreCase);

    public IInput FromCode(string code, string name = "snippet") => SnippetInput.FromText(code, store, name);

    public IInput FromSources(IReadOnlyList<string> paths) => SnippetInput.FromFiles(paths, store);

    public IInput Create(string text) => FromSources([text]);
}
