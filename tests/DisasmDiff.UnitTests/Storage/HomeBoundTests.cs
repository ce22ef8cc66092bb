using DisasmDiff.Engine.Storage;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Storage;

public class HomeBoundTests
{
    [Fact]
    public async Task An_install_removes_what_was_used_longest_ago_from_any_folder_and_nothing_in_use()
    {
        using var folder = new TempFolder();
        var home = new ToolHome(folder.Path) { MostBytes = 40_000 };
        async Task InstallAsync(string name, int hoursAgo)
        {
            await new FolderInstaller(home).EnsureAsync(
                folder[name], staging => File.WriteAllBytesAsync(Path.Combine(staging, "file"), new byte[10_000]), default);
            if (hoursAgo > 0)
                Directory.SetLastWriteTime(folder[name], DateTime.Now.AddHours(-hoursAgo));
        }

        string[] names = ["llvm", "packages/a/1.0", "runtimes/old", "runtimes/new", "aot/one", "aot/two", "aot/three"];
        string Kept() => string.Join(' ', names.Where(name => Directory.Exists(folder[name])));
        await InstallAsync("llvm", 9);
        await InstallAsync("packages/a/1.0", 8);
        await InstallAsync("runtimes/old", 7);
        await InstallAsync("llvm", 0);
        await InstallAsync("runtimes/new", 0);
        Assert.Equal("llvm runtimes/old runtimes/new", Kept());

        foreach (var name in names[^3..])
            await InstallAsync(name, 0);
        Assert.Equal("llvm runtimes/new aot/one aot/two aot/three", Kept());
    }
}
