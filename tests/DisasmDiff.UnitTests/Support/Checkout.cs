namespace DisasmDiff.Tests.Support;

internal static class Checkout
{
    public static string Folder { get; } = Find();

    private static string Find()
    {
        var folder = AppContext.BaseDirectory;
        while (!File.Exists(Path.Combine(folder, "DisasmDiff.sln")))
            folder = Path.GetDirectoryName(folder);
        return folder;
    }
}
