using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Compatibility;

/// <summary>What version 0.1.0 wrote. Every later version must keep to it.</summary>
internal static class Release
{
    public static string PathOf(string name) =>
        Path.Combine(Tool.Repository, "tests", "DisasmDiff.Tests", "Compatibility", "Release-0.1.0", name);

    public static string Read(string name) => File.ReadAllText(PathOf(name));

    public static CheckFolder Copy(string name)
    {
        var copy = new CheckFolder();
        foreach (var (file, text) in Contents(PathOf(name)))
            copy.Files.Write(file, text);
        return copy;
    }

    /// <summary>The text of each file below a folder, by its relative path.</summary>
    public static Dictionary<string, string> Contents(string folder) => Directory
        .EnumerateFiles(folder, "*", SearchOption.AllDirectories)
        .ToDictionary(file => Path.GetRelativePath(folder, file), File.ReadAllText);

    /// <summary>Asserts that nothing released is gone. Additions are welcome.</summary>
    public static void AssertKept(IEnumerable<string> released, IEnumerable<string> current)
    {
        Assert.NotEmpty(released);
        var gone = released.Except(current).ToList();
        Assert.True(gone.Count == 0, $"Version 0.1.0 had these, and users rely on them:\n{string.Join('\n', gone)}");
    }
}
