using System.Diagnostics;
using System.Text.RegularExpressions;
using DisasmDiff.Tests.Programs;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Inputs;

public sealed class PastedCodeTests : IDisposable
{
    private const string Project = """
        <Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><TargetFramework>net10.0</TargetFramework></PropertyGroup></Project>
        """;

    private readonly TempFolder folder = new();

    private Tool Tool => new() { Folder = folder.Path };

    public void Dispose() => folder.Dispose();

    [Theory]
    [InlineData("[Params(1, 2)] public int N;\n[Benchmark] public int F() => N;", "BenchmarkDotNet@")]
    [InlineData("using Xunit;\npublic class C { [Fact] public static void F() => Assert.True(true); }", "xunit@")]
    [InlineData("public class C { public void F() { Inspect.Heap(this); 1.Dump(); } }", null)]
    [InlineData("class FactAttribute : Attribute { }\n[Fact] int F() => 1;", null)]
    public async Task Code_from_a_test_a_benchmark_or_SharpLab_lists_as_it_is(string code, string package)
    {
        var result = await ShowAsync("-e", code, "--method", "F");

        Assert.Single(result.Json.Listings());
        Assert.Equal(package is null ? 0 : 1, Regex.Count(result.Errors, "Compiling with the package " + package));
    }

    [Fact]
    public async Task A_test_of_the_runtime_needs_none_of_that_repositorys_attributes_and_keeps_its_lines()
    {
        const string Code = """
            using TestLibrary;
            [Xunit.ActiveIssue("1",
                typeof(PlatformDetection), nameof(PlatformDetection.IsSlow))]
            [ConditionalFact(typeof(Sve), nameof(Sve.IsSupported))] [OuterLoop, SkipOnMono("2", TestPlatforms.Any)]
            static int F() => 4242;
            """;

        Assert.Matches("4242|0x1092", Assert.Single((await ShowAsync("-e", Code)).Json.Listings()).Code());
        (await ShowAsync("-e", Code.Replace("4242", "nothing"))).Refused("(5,19): error CS0103");
        (await ShowAsync("-e", Code.Replace("OuterLoop", "Unheard"))).Refused("Unheard");
    }

    [Fact]
    public async Task A_missing_namespace_names_its_package_first_and_once()
    {
        var result =
            await ShowAsync("-e", "using Newtonsoft.Json; using Newtonsoft.Json.Linq; JObject F(JToken a, JToken b) => null;");

        result.Refused();
        Assert.Contains("'#:package Newtonsoft.Json' at its top", result.Errors.Split('\n')[0]);
        Assert.DoesNotContain("JToken", result.Errors);
    }

    [Theory]
    [InlineData("#:property LangVersion=12\n", true)]
    [InlineData("", false)]
    public async Task The_language_version_is_followed(string line, bool allocates)
    {
        folder.Write("a.cs", line + "static string Row(string a, string b) => string.Join(\",\", a, b);");
        Assert.Equal(allocates, (await ShowAsync("a.cs")).Json.Listings()[0].Code().Contains("NEWARR", StringComparison.Ordinal));
    }

    [Fact]
    public async Task A_source_generator_runs_and_the_files_claims_are_checked()
    {
        folder.Write("a.cs", """
            using System.Text.RegularExpressions;
            partial class Phones
            {
                [GeneratedRegex(@"\d{3}")] private static partial Regex Number();
                //@ expect x64 10: call
                //@ expect x64 10: bounds-check
                public static bool IsNumber(string s) => Number().IsMatch(s);
            }
            """);

        var result = await Tool.RunAsync("check", "a.cs", "--no-goldens");

        Assert.True(result.ExitCode == 1, result.Errors + result.Output);
        Assert.Contains("a.cs(6,", result.Output);
        Assert.DoesNotContain("a.cs(5,", result.Output);
    }

    [Fact]
    public async Task A_file_gets_its_project_its_properties_and_its_central_versions()
    {
        folder.Write("app/Directory.Packages.props", """
            <Project>
              <PropertyGroup><ManagePackageVersionsCentrally>true</ManagePackageVersionsCentrally></PropertyGroup>
              <ItemGroup><PackageVersion Include="Newtonsoft.Json" Version="13.0.1" /></ItemGroup>
            </Project>
            """);
        folder.Write("lib/Lib.csproj", Project);
        folder.Write("lib/L.cs", "public static class L { public static int Seven() => 777; }");
        folder.Write("app/a.cs", """
            #:project ../lib/Lib.csproj
            #:package Newtonsoft.Json
            #:property CheckForOverflowUnderflow=true
            static class C { static int Add(int a) => a + L.Seven(); static object J() => new Newtonsoft.Json.Linq.JArray(); }
            """);

        var json = (await ShowAsync("app/a.cs")).Json;

        Assert.Matches("(?s)777.*CORINFO_HELP_OVERFLOW", json.Listing("C.Add(int)").Code());
        Assert.Contains("JArray", json.Listing("C.J()").Code());
    }

    [Fact]
    public async Task A_solution_is_an_input_with_properties_and_only_what_is_claimed_has_goldens()
    {
        folder.Write("all.slnx", """<Solution><Project Path="a/A.csproj" /><Project Path="b/B.csproj" /></Solution>""");
        folder.Write("disasmdiff.json", """{ "goldens": "expectations", "targets": ["10-x64"] }""");
        folder.Write("a/A.csproj", Project);
        folder.Write("b/B.csproj", Project);
        folder.Write("b/B.cs", "public static class B { public static int G() => 1; }");
        var steps = string.Concat(Enumerable.Range(1, 60).Select(step => $"a[{step}] = {step};"));
        folder.Write("a/A.cs", $$"""
            public static class A
            {
                public static int Unclaimed() => 1;
                //@ expect x64 10: no allocation
                public static void F(int[] a)
                {
            #if LONG
                    {{steps}}
            #endif
                }
            }
            """);

        var shown = (await ShowAsync("all.slnx")).Json.Listings().Select(listing => listing.Text("method"));
        Assert.Equal(["A.Unclaimed()", "A.F(int[])", "B.G()"], shown);

        (await Tool.RunAsync("check", "all.slnx", "--update")).Succeeded();
        Assert.DoesNotContain("Unclaimed", File.ReadAllText(folder["a/expected/A.x64.asm"]));

        var excerpt = await Tool.RunAsync("check", "a/A.csproj", "-p:DefineConstants=LONG");
        Assert.Equal(1, excerpt.ExitCode);
        Assert.InRange(excerpt.Output.Split('\n').Length, 30, 55);
        Assert.Contains("disasmdiff check --full-diffs a/A.csproj --property DefineConstants=LONG", excerpt.Output);
        Assert.Contains(
            ", 60\n", (await Tool.RunAsync("check", "--full-diffs", "a/A.csproj", "--property", "DefineConstants=LONG")).Output);
    }

    [Fact]
    public async Task A_packages_assembly_for_the_platform_goes_before_its_stub()
    {
        // Its portable assembly only throws.
        const string Package = """<PackageReference Include="System.DirectoryServices.Protocols" Version="8.0.0" />""";
        folder.Write("A.csproj", Project.Replace("</Project>", $"<ItemGroup>{Package}</ItemGroup></Project>"));
        folder.Write("A.cs", """
            using System.DirectoryServices.Protocols;
            public static class A { public static int Port(LdapDirectoryIdentifier id) => id.PortNumber; }
            """);

        foreach (var input in new[] { "A.csproj", "bin/Release/net10.0/A.dll" })
            Assert.DoesNotContain("call", (await ShowAsync(input)).Json.Listings()[0].Code());
    }

    [Theory]
    [InlineData("net10.0<", "net10.0-windows<", "built only for windows")]
    [InlineData("<TargetFramework>", "<PlatformTarget>arm64</PlatformTarget><TargetFramework>", "-p:PlatformTarget=AnyCPU")]
    public async Task A_project_that_cannot_load_is_told_the_cause(string usual, string own, string cause)
    {
        folder.Write("A.csproj", Project.Replace(usual, own));
        folder.Write("A.cs", "public static class A { public static int F() => 1; }");
        (await ShowAsync("A.csproj")).Refused(cause);
    }

    [Theory]
    [InlineData("--with a.cs", "--with adds a file to a snippet")]
    [InlineData("-p:A=B", "already built")]
    [InlineData("-p:A", "NAME=VALUE")]
    public async Task An_option_that_cannot_apply_is_refused(string option, string message)
    {
        await Applications.BuildAsync(folder, "int F() => 1;");
        folder.Write("a.cs", "class A { }");
        (await ShowAsync([Applications.File, .. option.Split(' ')])).Refused(message);
    }

    [Fact]
    public async Task A_base_is_found_from_a_git_hook()
    {
        folder.Write("sub/a.cs", "int F() => 1;");
        const string Commit = "git init -q && git add . && git -c user.name=T -c user.email=t@example.invalid commit -qm first";
        await Process.Start(new ProcessStartInfo("sh", ["-c", Commit]) { WorkingDirectory = folder.Path }).WaitForExitAsync();
        folder.Write("sub/a.cs", "int F() => 2;");

        var result = await Tool.With("GIT_DIR", folder[".git"])
            .RunAsync("diff", "sub/a.cs", "--base", "HEAD", "--to", "10-x64", "--fail-on", "change");

        Assert.True(result.ExitCode == 1, result.Errors);
    }

    private Task<ToolResult> ShowAsync(params string[] words) =>
        Tool.RunAsync(["show", .. words, "--target", "10-x64", "--format", "json"]);
}
