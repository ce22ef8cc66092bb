using DisasmDiff.Engine;
using DisasmDiff.Engine.Packages;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Packages;

/// <summary>Resolves made-up packages that are already unpacked in a home of their own.</summary>
public sealed class PackageResolverTests : IDisposable
{
    private readonly TempFolder home = new();

    public PackageResolverTests() => Manifest.Write(Path.GetDirectoryName(home.Write("references/8.0.31/System.Memory.dll", "")));

    public void Dispose() => home.Dispose();

    [Fact]
    public async Task The_highest_version_that_is_asked_for_wins_and_the_runtime_keeps_what_it_has()
    {
        Add("Top", "1.0.0", ["Left 1.0.0", "Shared 1.0.0", "System.Memory 4.5.5"]);
        Add("Left", "1.0.0", ["Shared 2.0.0", "Top 1.0.0"]);
        foreach (var version in new[] { "1.0.0", "2.0.0", "3.0.0" })
            Add("Shared", version, []);

        Assert.Equal(
            "Top 1.0.0, Left 1.0.0, Shared 2.0.0", string.Join(", ", (await ResolveAsync("Top@1.0")).Select(p => p.Name)));
        Assert.Equal("Shared 1.0.0", (await ResolveAsync("Shared@1.0.0", "Top@1.0.0"))[0].Name.ToString());
    }

    [Theory]
    [InlineData("Lib", "2.0.0")]
    [InlineData("Lib@1.*", "1.5.0")]
    [InlineData("Lib@*-*", "3.0.0-beta")]
    public async Task A_floating_version_takes_the_latest_that_fits(string request, string expected)
    {
        foreach (var version in new[] { "1.0.0", "1.5.0", "2.0.0", "3.0.0-beta" })
            Add("Lib", version, []);

        Assert.Equal(expected, Assert.Single(await ResolveAsync(request)).Name.Version);
    }

    [Fact]
    public async Task The_nearest_framework_and_platform_give_the_assemblies()
    {
        var platform = $"runtimes/{Machine.Platform.Os.Name()}/lib/net6.0";
        Add("Lib", "1.0.0", [], "lib/netstandard2.0", "lib/net7.0", "lib/net9.0", platform, "runtimes/browser/lib/net8.0");

        var assets = Assert.Single(await ResolveAsync("Lib@1.0.0")).Assets;

        Assert.EndsWith("lib/net7.0/Lib.dll", Assert.Single(assets.Compile));
        Assert.EndsWith($"{platform}/Lib.dll", Assert.Single(assets.Runtime));
    }

    [Fact]
    public async Task A_package_that_cannot_be_used_says_why()
    {
        Add("New", "1.0.0", [], "lib/net9.0", "lib/net472");
        Add("Odd", "1.0.0", ["../elsewhere 1.0.0"]);

        var tooNew = await Assert.ThrowsAsync<CompileException>(() => ResolveAsync("New@1.0.0"));
        Assert.Contains("built for net472, net9.0, so .NET 8 cannot load it", tooNew.Message);
        Assert.Contains("is damaged", (await Assert.ThrowsAsync<DisasmDiffException>(() => ResolveAsync("Odd@1.0.0"))).Message);
        Assert.Contains(
            "without --offline", (await Assert.ThrowsAsync<DisasmDiffException>(() => ResolveAsync("Absent"))).Message);
    }

    private async Task<ImmutableArray<LibraryPackage>> ResolveAsync(params string[] requests)
    {
        var framework = await Machine.Store.ReferencePacks.GetAsync(Machine.Native(8).Runtime, default);
        var user = new PackageUser(8, framework.Folder, Machine.Platform.AssetRids);
        return await new PackageResolver(new Stores(new(home.Path), offline: true).Packages, user)
            .ResolveAsync([.. requests.Select(PackageRequest.Parse)], default);
    }

    private void Add(string id, string version, string[] dependencies, params string[] assetFolders)
    {
        var folder = $"packages/{id.ToLowerInvariant()}/{version}";
        var elements = dependencies.Select(each => each.Split(' '))
            .Select(each => $"<dependency id='{each[0]}' version='{each[1]}'/>");
        home.Write(
            $"{folder}/{id}.nuspec",
            $"<package><metadata><dependencies>{string.Concat(elements)}</dependencies></metadata></package>");
        foreach (var assets in assetFolders)
            home.Write($"{folder}/{assets}/{id}.dll", "");
        Manifest.Write(home[folder]);
    }
}
