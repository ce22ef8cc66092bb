using System.Collections.Concurrent;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Compiling;
using DisasmDiff.Engine.Inputs;
using DisasmDiff.Tests.Support;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

namespace DisasmDiff.Tests.Inputs;

public sealed class LibraryInputTests : IDisposable
{
    private readonly TempFolder folder = new();
    private readonly ConcurrentQueue<string> warnings = new();

    public void Dispose() => folder.Dispose();

    [Fact]
    public async Task An_assembly_brings_the_dependencies_beside_it_and_survives_a_rebuild()
    {
        var deep = await LibraryAsync("Deep", "public class D { }");
        var middle = await LibraryAsync("Middle", "public class M { public static object F() => new D(); }", references: deep);
        var top = await LibraryAsync("Top", "class T { object F() => M.F(); }", references: middle);
        await LibraryAsync("Unused", "class U { }");

        var built = await BuildAsync(top);
        File.WriteAllText(top, "half written");

        Assert.Equal(["Middle.dll", "Deep.dll"], built.Dependencies.Select(Path.GetFileName));
        Assert.Equal("Top", AssemblyFile.Read(built.Assemblies[0]).Id.Name);
        Assert.Empty(warnings);
    }

    [Fact]
    public async Task A_missing_dependency_is_named_and_a_reference_supplies_it()
    {
        var needed = await LibraryAsync("elsewhere/Needed", "public class N { }");
        var top = await LibraryAsync("Top", "class T { object F() => new N(); }", references: needed);

        Assert.Single((await BuildAsync(top, references: needed)).Dependencies);
        Assert.Empty(warnings);
        Assert.Empty((await BuildAsync(top)).Dependencies);
        Assert.Contains("Top depends on Needed 0.0.0.0, which is missing", Assert.Single(warnings));
    }

    [Fact]
    public async Task An_assembly_that_cannot_be_listed_says_why()
    {
        var native = Path.Combine(
            (await Machine.Store.Runtimes.GetRuntimeAsync(Machine.Native(8), default)).FrameworkFolder, Machine.JitFile);
        var pack = await Machine.Store.ReferencePacks.GetAsync(Machine.Native(8).Runtime, default);
        var newer = await LibraryAsync("Newer", "class C { }");

        Assert.Contains("is native code", await RefusalAsync(native));
        Assert.Contains("is a reference assembly", await RefusalAsync(Path.Combine(pack.Folder, "System.Linq.dll")));
        Assert.Contains(
            "not a readable .NET assembly", await RefusalAsync(folder.Write("Cut.dll", File.ReadAllBytes(newer)[..700])));
        Assert.Contains(
            "built for .NET 8, so .NET 7 cannot load it",
            (await Assert.ThrowsAsync<UnloadableException>(() => BuildAsync(newer, 7))).Message);
    }

    [Fact]
    public async Task A_debug_build_gets_a_warning()
    {
        await BuildAsync(await LibraryAsync("Slow", "class C { }", OptimizationLevel.Debug));
        Assert.Contains("Slow is a Debug build", Assert.Single(warnings));
    }

    [Theory]
    [InlineData("framework:system.text.json.dll", "System.Text.Json.dll", null)]
    [InlineData("Framework:CoreLib", "System.Private.CoreLib.dll", null)]
    [InlineData("framework:Microsoft.AspNetCore.Http", "Microsoft.AspNetCore.Http.dll", "System.IO.Pipelines.dll")]
    [InlineData("nuget:newtonsoft.json@13.0.1", "Newtonsoft.Json.dll", null)]
    [InlineData("nuget:System.Text.Json@10.0.12", "System.Text.Json.dll", "System.Text.Encodings.Web.dll")]
    public async Task Framework_assemblies_and_packages_come_with_what_the_runtime_lacks(
        string input, string assembly, string dependency)
    {
        var built = await BuildAsync(input);

        Assert.Equal(assembly, Path.GetFileName(Assert.Single(built.Assemblies)));
        Assert.Equal(
            dependency,
            built.Dependencies.Select(Path.GetFileName).FirstOrDefault(file => dependency is null || file == dependency));
        Assert.Empty(warnings);
    }

    [Theory]
    [InlineData("framework:System.Text.Jsn", "The nearest names are System.Text.Json,")]
    [InlineData("framework:System.Runtime", "only forwards its types to System.Private.CoreLib")]
    [InlineData("nuget:../x@1.0", "'../x' is not a package id")]
    [InlineData("nuget:Some.Package@one", "'one' is not a package version")]
    [InlineData("Newtonsoft.Json@13.0.1", "write nuget:Newtonsoft.Json@13.0.1")]
    [InlineData("int F() => 1;", "put -e before it")]
    [InlineData("absent.cs", "There is no file 'absent.cs'.")]
    public async Task A_mistaken_input_says_what_to_write(string input, string expected) =>
        Assert.Contains(expected, await RefusalAsync(input));

    [Fact]
    public async Task A_snippet_can_use_packages_and_references()
    {
        var own = await LibraryAsync("Own", "public class O { }");
        var snippet = folder.Write("x.cs", """
            // Uses both.
            #:package Newtonsoft.Json@13.0.1
            string F() => Newtonsoft.Json.JsonConvert.SerializeObject(new O());
            """);

        Assert.Equal(
            ["Newtonsoft.Json.dll", "Own.dll"],
            (await BuildAsync(snippet, references: own)).Dependencies.Select(Path.GetFileName).Order());
    }

    private async Task<string> RefusalAsync(string input) =>
        (await Assert.ThrowsAnyAsync<DisasmDiffException>(() => BuildAsync(input))).Message;

    private Task<BuiltInput> BuildAsync(string input, int major = 8, params string[] references) =>
        new InputFactory(InputFactory.WithReferences(new(Machine.Store) { Warn = warnings.Enqueue }, references))
            .Create(input)
            .BuildAsync(Machine.Native(major), default);

    private async Task<string> LibraryAsync(
        string name, string code, OptimizationLevel level = OptimizationLevel.Release, params string[] references)
    {
        var pack = await Machine.Store.ReferencePacks.GetAsync(Machine.Native(8).Runtime, default);
        var compilation = CSharpCompilation.Create(
            Path.GetFileName(name),
            [CSharpSyntaxTree.ParseText(code)],
            MetadataReferences.For(pack, [.. references]),
            new(OutputKind.DynamicallyLinkedLibrary, optimizationLevel: level));
        using var image = new MemoryStream();
        Assert.True(compilation.Emit(image).Success);
        return folder.Write(name + ".dll", image.ToArray());
    }
}
