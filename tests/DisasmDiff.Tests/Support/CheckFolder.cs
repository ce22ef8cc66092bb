namespace DisasmDiff.Tests.Support;

/// <summary>A temporary folder in which to run <c>check</c>, with a corpus of its own.</summary>
internal sealed class CheckFolder : IDisposable
{
    public TempFolder Files { get; } = new();

    public Tool Tool { get => field with { Folder = Files.Path }; set; } = new();

    /// <summary>Writes <c>corpus/NAME.cs</c>.</summary>
    public CheckFolder With(string name, params string[] lines)
    {
        Files.Write($"corpus/{name}.cs", string.Join('\n', lines));
        return this;
    }

    public Task<ToolResult> CheckAsync(params string[] arguments) => Tool.RunAsync(["check", .. arguments]);

    /// <summary>Asserts exit code 1 and that the report holds each of <paramref name="parts"/>.</summary>
    public static ToolResult Failed(ToolResult result, params string[] parts)
    {
        Assert.True(result.ExitCode == 1, result.ToString());
        Assert.All(parts, part =>
            Assert.True(result.Output.Contains(part, StringComparison.Ordinal), $"No '{part}' in:\n{result.Output}"));
        return result;
    }

    public string Read(string name) => File.ReadAllText(Files[name]);

    public void Edit(string name, string old, string replacement)
    {
        Assert.Contains(old, Read(name));
        Files.Write(name, Read(name).Replace(old, replacement));
    }

    public void Dispose() => Files.Dispose();
}
