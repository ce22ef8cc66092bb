using DisasmDiff.Engine;
using DisasmDiff.Engine.Inputs;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Tests.Support;
using Mono.Cecil;

namespace DisasmDiff.Tests.Inputs;

public sealed class ProjectInputTests : IDisposable
{
    private readonly TempFolder folder = new();
    private readonly InputFactory factory = new(Machine.Store);

    public void Dispose() => folder.Dispose();

    [Fact]
    public async Task A_project_is_built_for_the_nearest_framework_with_its_packages_and_directives()
    {
        var project = Project(
            "<TargetFrameworks>net8.0;net10.0</TargetFrameworks><DebugType>none</DebugType><PathMap>/=/mapped/</PathMap>",
            """<PackageReference Include="Newtonsoft.Json" Version="13.0.1" />""");
        var source = folder.Write("my lib/C.cs", """
            public static class C
            {
            #if NET10_0_OR_GREATER
                //@ source ten
                public static int Ten() => 10;
            #else
                public static object Eight() => Newtonsoft.Json.JsonConvert.SerializeObject(8);
            #endif
            }
            """);
        var input = factory.Create(Path.GetDirectoryName(project));

        var builds = await Task.WhenAll(
            input.BuildAsync(Machine.Native(9), default), input.BuildAsync(Machine.Native(10), default));

        Assert.Equal(["Eight", "Ten"], builds.Select(built => OnlyMethod(built).Name));
        Assert.Equal("Newtonsoft.Json.dll", Path.GetFileName(Assert.Single(builds[0].Dependencies)));
        Assert.Empty(builds[0].Directives);
        Assert.Equal(
            OnlyMethod(builds[1]).DebugInformation.SequencePoints[0].Document.Url,
            Assert.Single(builds[1].Directives).Position.File);
        Assert.Equal("ten", Assert.Single(await input.ReadDirectivesAsync(default)).Argument);
        Assert.Equal<string>([project, source], input.WatchedFiles);

        var tooOld = await Assert.ThrowsAsync<UnloadableException>(() => input.BuildAsync(Machine.Native(7), default));
        Assert.Contains("is built for net8.0, net10.0, so .NET 7 cannot load it", tooOld.Message);

        // The package lies only in NuGet's folder, where the .deps.json points.
        var assembly = await factory.Create(folder["my lib/bin/Release/net8.0/Lib.dll"]).BuildAsync(Machine.Native(8), default);
        Assert.Equal("Newtonsoft.Json.dll", Path.GetFileName(Assert.Single(assembly.Dependencies)));
    }

    [Fact]
    public async Task The_sources_of_referenced_projects_are_watched_too()
    {
        const string Framework = "<TargetFramework>net10.0</TargetFramework>";
        const string Start = $"<Project Sdk='Microsoft.NET.Sdk'><PropertyGroup>{Framework}</PropertyGroup>";
        folder.Write(
            "near/Near.csproj", Start + "<ItemGroup><ProjectReference Include='../far/Far.csproj' /></ItemGroup></Project>");
        folder.Write("far/Far.csproj", Start + "</Project>");
        string[] sources = [folder.Write("near/N.cs", "class N;"), folder.Write("far/F.cs", "class F;")];
        var input = factory.Create(Project(Framework, "<ProjectReference Include='../near/Near.csproj' />"));

        await input.BuildAsync(Machine.Native(10), default);

        Assert.Equal(sources.Order(), input.WatchedFiles.Where(InputFactory.IsSource).Order());
    }

    [Fact]
    public async Task A_library_keeps_its_globalization_and_the_lines_of_a_very_large_file()
    {
        var project = Project("<TargetFramework>net10.0</TargetFramework><InvariantGlobalization>true</InvariantGlobalization>");
        const string Line = "public static char Upper(char c) => char.ToUpperInvariant(c);";
        folder.Write("my lib/C.cs", $"public static class C {{\n{Line}\n}} // {new string('x', TextFile.DefaultMaxBytes)}");

        var listed = await Jit.ListAsync(factory.Create(project), Machine.Native(10), Jit.Fresh.But(withSource: true));

        Assert.DoesNotContain("TextInfo", listed.Text());
        Assert.Contains(Line, listed.Listings.Single().SourceLines.Values.Select(line => line.Text));
    }

    [Fact]
    public async Task An_earlier_commit_is_built_without_touching_the_working_tree()
    {
        var project = Project("<TargetFramework>net10.0</TargetFramework>");
        var source = folder.Write("my lib/C.cs", "public static class C { public static int Before() => 1; }");
        await CommitAsync(".");
        folder.Write("my lib/C.cs", "public static class C { public static int After() => missing; }");
        var added = folder.Write("added.cs", "");
        await GitAsync("add", "added.cs");
        var status = await GitAsync("status", "--porcelain", "--ignored");

        foreach (var input in new[] { project, source })
        {
            var earlier = await factory.AtRevisionAsync([input], "HEAD", default);
            Assert.Equal("Before", OnlyMethod(await earlier.BuildAsync(Machine.Native(10), default)).Name);
        }

        Assert.Equal(status, await GitAsync("status", "--porcelain", "--ignored"));
        Assert.Contains("git knows no commit '--all'", await RefusalAsync(source, "--all"));
        Assert.Contains("does not exist in HEAD", await RefusalAsync(added, "HEAD"));
        Assert.Contains("a project or a C# file", await RefusalAsync("framework:System.Linq", "HEAD"));

        var broken = await Assert.ThrowsAsync<CompileException>(
            () => factory.Create(project).BuildAsync(Machine.Native(10), default));
        Assert.Contains("C.cs(1,54): error CS0103: The name 'missing' does not exist", broken.Message);
    }

    [Fact]
    public async Task A_submodule_is_written_out_as_the_commit_pins_it()
    {
        folder.Write("vendor/part.cs", "pinned");
        await CommitAsync("vendor");
        var project = folder.Write("Lib.csproj", "");
        await CommitAsync(".");
        folder.Write("vendor/part.cs", "later");
        await CommitAsync("vendor");

        var copy = await GitRevision.ExportAsync(project, "HEAD", withTree: true, default);

        Assert.Equal("pinned", File.ReadAllText(Path.Combine(Path.GetDirectoryName(copy), "vendor", "part.cs")));
    }

    [Fact]
    public async Task A_file_outside_a_repository_has_no_base() =>
        Assert.Contains("in a git repository", await RefusalAsync(folder.Write("x.cs", ""), "HEAD"));

    [Fact]
    public async Task A_project_that_is_not_XML_gets_the_error_of_the_SDK()
    {
        var input = factory.Create(folder.Write("Bad.csproj", "<Project"));
        Assert.Contains(
            "MSB4025",
            (await Assert.ThrowsAsync<DisasmDiffException>(() => input.BuildAsync(Machine.Native(10), default))).Message);
    }

    private static MethodDefinition OnlyMethod(BuiltInput built) =>
        Assert.Single(
            ModuleDefinition.ReadModule(built.Assemblies[0], new() { ReadSymbols = true, InMemory = true }).GetType("C").Methods);

    private string Project(string properties, string items = "") => folder.Write(
        "my lib/Lib.csproj",
        $"<Project Sdk='Microsoft.NET.Sdk'><PropertyGroup>{properties}</PropertyGroup><ItemGroup>{items}</ItemGroup></Project>");

    private async Task<string> RefusalAsync(string input, string revision) =>
        (await Assert.ThrowsAsync<DisasmDiffException>(() => factory.AtRevisionAsync([input], revision, default))).Message;

    private async Task CommitAsync(string repository)
    {
        string[] author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
        await GitAsync("-C", repository, "init");
        await GitAsync("-C", repository, "add", ".");
        await GitAsync(["-C", repository, .. author, "commit", "--no-gpg-sign", "-m", "Change"]);
    }

    private async Task<string> GitAsync(params string[] arguments)
    {
        var result = await ExternalProgram.RunAsync("git", arguments, folder.Path, default);
        Assert.True(result.Succeeded, result.ErrorText);
        return result.Output;
    }
}
