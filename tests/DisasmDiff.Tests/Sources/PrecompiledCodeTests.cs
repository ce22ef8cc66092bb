using DisasmDiff.Engine;
using DisasmDiff.Engine.Inputs;
using DisasmDiff.Tests.Support;
using Mono.Cecil;

namespace DisasmDiff.Tests.Sources;

// One of the runtime's assemblies, copied elsewhere, stands for a user's ReadyToRun build.
public sealed class PrecompiledCodeTests : IDisposable
{
    private const string Library = "System.Web.HttpUtility.dll";

    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Theory]
    [InlineData("6-x64")]
    [InlineData("10-x64")]
    public async Task A_precompiled_assembly_lists_as_its_IL_does(string target)
    {
        var precompiled = await CopyAsync(target);
        using var module = ModuleDefinition.ReadModule(precompiled);
        (module.Attributes, module.Architecture) = (ModuleAttributes.ILOnly, TargetArchitecture.I386);
        module.Write(Directory.CreateDirectory(folder["il"]).FullName + "/" + Library);

        var expected = await ListAsync(folder["il/" + Library], target, Jit.Fresh);
        Assert.True(expected.Listings.Length > 50);
        Assert.Equal(expected.Text(), (await ListAsync(precompiled, target, Jit.Fresh)).Text());
    }

    [Fact]
    public async Task Precompiled_code_never_passes_for_the_JITs()
    {
        var options = Jit.Fresh.But(methods: ["HttpUtility.UrlPathEncode"]).WithSwitch("DOTNET_ReadyToRunExcludeList", "Another");
        var result = await ListAsync(await CopyAsync("10-x64"), "10-x64", options);

        Assert.Empty(result.Listings);
        Assert.Contains("used precompiled code", Assert.Single(result.Skipped).Reason);
    }

    private static Task<TargetListings> ListAsync(string path, string target, ListOptions options) =>
        Jit.ListAsync(new InputFactory(Machine.Store).Create(path), Jit.Target(target), options);

    private async Task<string> CopyAsync(string target)
    {
        var runtime = await Machine.Store.Runtimes.GetRuntimeAsync(Jit.Target(target), default);
        return folder.Write(Library, await File.ReadAllBytesAsync(Path.Combine(runtime.FrameworkFolder, Library)));
    }
}
