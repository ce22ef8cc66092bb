using DisasmDiff.Engine;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Storage;

public sealed class FolderInstallerTests : IDisposable
{
    private readonly TempFolder home = new();
    private int fills;

    public void Dispose() => home.Dispose();

    [Theory]
    [InlineData("kit/part", "cut")]
    [InlineData("kit/part", "CONTENT")]
    [InlineData("kit/.manifest", "")]
    [InlineData("kit/.manifest", "nonsense\nend\n")]
    public async Task Damage_is_mended(string file, string content)
    {
        await EnsureAsync();
        File.SetLastWriteTimeUtc(home.Write(file, content), DateTime.UtcNow.AddMinutes(1));

        await EnsureAsync();

        Assert.Equal(2, fills);
        Assert.Equal("content", File.ReadAllText(home["kit/part"]));
    }

    [Fact]
    public async Task A_folder_whose_files_were_only_copied_is_kept()
    {
        await EnsureAsync();
        File.SetLastWriteTimeUtc(home["kit/part"], DateTime.UtcNow.AddMinutes(1));

        await EnsureAsync();

        Assert.Equal(1, fills);
    }

    [Fact]
    public async Task A_full_disk_is_named_and_leaves_no_part_of_the_folder()
    {
        var failure = await Assert.ThrowsAsync<DisasmDiffException>(() => new FolderInstaller(new(home.Path)).EnsureAsync(
            home["kit"],
            async staging =>
            {
                await FillAsync(staging);
                File.CreateSymbolicLink(Path.Combine(staging, "more"), "/dev/full");
                await File.WriteAllTextAsync(Path.Combine(staging, "more"), "too much");
            },
            default));

        Assert.Contains($"Cannot write to {home.Path}: No space left on device", failure.Message);
        Assert.Empty(Directory.GetFiles(home.Path, "part", SearchOption.AllDirectories));
    }

    [Fact]
    public async Task A_new_folder_pushes_out_the_superseded_and_all_but_the_last_used()
    {
        var installer = new FolderInstaller(new(home.Path));
        Task InstallAsync(string name) =>
            installer.EnsureAndPruneAsync(home[$"kits/{name}"], FillAsync, other => other == "b" && name == "c", default);
        string Kept() => string.Join(' ', Directory.GetDirectories(home["kits"]).Select(Path.GetFileName).Order());

        // Any of these may still be in use.
        for (var day = 0; day < 10; day++)
            await InstallAsync($"{day}");
        Assert.Equal("0 1 2 3 4 5 6 7 8 9", Kept());

        for (var day = 0; day < 10; day++)
            Directory.SetLastWriteTimeUtc(home[$"kits/{day}"], DateTime.UtcNow.AddDays(day - 20));
        foreach (var name in (string[])["0", "b", "c"])
            await InstallAsync(name);
        Assert.Equal("0 5 6 7 8 9 c", Kept());
        Assert.Equal(7, Directory.GetFiles(home["staging"]).Length);

        await InstallAsync("b");
        Assert.Equal("content", File.ReadAllText(home["kits/b/part"]));
    }

    private Task<string> EnsureAsync() => new FolderInstaller(new(home.Path)).EnsureAsync(home["kit"], FillAsync, default);

    private Task FillAsync(string staging)
    {
        fills++;
        return File.WriteAllTextAsync(Path.Combine(staging, "part"), "content");
    }
}
