using System.Diagnostics;
using System.Text.RegularExpressions;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Inputs;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Sources;

/// <summary>
/// The witness is an application that the SDK built, run with no setting but those that make its JIT print. So a setting
/// of the probe's can't hide a difference, as it can from the JIT's listing inside the probe.
/// </summary>
public sealed partial class ApplicationWitnessTests : IDisposable
{
    private const string Program = """
        using System;
        using System.Runtime;
        using System.Runtime.CompilerServices;

        class Settings { public static readonly int N = int.Parse("8"); }

        static class Hot
        {
            [MethodImpl(MethodImplOptions.NoInlining)] public static char Upper(char c) => char.ToUpperInvariant(c);
            [MethodImpl(MethodImplOptions.NoInlining)] public static int Folded(int a) => a % Settings.N;

            [MethodImpl(MethodImplOptions.NoInlining | MethodImplOptions.AggressiveOptimization)]
            public static int Wrap(int a) => a % Settings.N;
        }

        static class Program
        {
            static void Main(string[] arguments)
            {
                // With an argument, it goes on until its JIT has long been idle.
                for (long compiled = 0, idle = 0; idle < (arguments.Length > 0 ? 100 : 1); idle++)
                {
                    for (int i = 0; i < 100; i++) { Hot.Wrap(i); Hot.Folded(i); Hot.Upper((char)(i + 70)); }
                    if (arguments.Length == 0) return;
                    if (compiled != (compiled = JitInfo.GetCompiledMethodCount())) idle = 0;
                    System.Threading.Thread.Sleep(20);
                }
            }
        }
        """;

    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Theory]
    [InlineData(false)]
    [InlineData(true)]
    public async Task Listings_are_those_of_the_real_application(bool isInvariant)
    {
        folder.Write("Program.cs", Program);
        var project = folder.Write("App.csproj", $"""
            <Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
              <OutputType>Exe</OutputType><TargetFramework>net10.0</TargetFramework>
              {(isInvariant ? "<InvariantGlobalization>true</InvariantGlobalization>" : "")}
            </PropertyGroup></Project>
            """);
        var target = Machine.Platform.Arch == Arch.X64 ? Jit.Target("10-x64@host") : Machine.Native(10);
        var (factory, options) = (new InputFactory(Machine.Store), Jit.Fresh.But(methods: ["Hot"]));

        var plain = await Jit.ListAsync(factory.Create(project), target, options);
        var assembly = factory.Create(folder["bin/Release/net10.0/App.dll"]);
        var tiered = await Jit.ListAsync(assembly, target, options.But(tier: Tier.Tier1));
        var real = await RunAsync(target);

        Assert.Equal(real, tiered.Listings.ToDictionary(NameOf, listing => listing.Bytes));
        Assert.Equal(real["Folded"], plain.Named("Hot.Folded(int)").Bytes);
        Assert.Contains("div", tiered.Named("Hot.Wrap(int)").Text());
        Assert.Contains("first call", Assert.Single(plain.Named("Hot.Wrap(int)").Notes));
        Assert.All([plain, tiered], each => Assert.Equal(!isInvariant, each.Text().Contains("TextInfo.ChangeCase")));
    }

    private static string NameOf(Listing listing) => listing.Method.Split('.', '(')[1];

    [GeneratedRegex(@"listing for method Hot:(?<name>\w+).*?Total bytes of code (?<bytes>\d+)", RegexOptions.Singleline)]
    private static partial Regex JitListing();

    /// <summary>The size of the last code of each method.</summary>
    private async Task<Dictionary<string, int>> RunAsync(Target target)
    {
        var start = new ProcessStartInfo(folder[$"bin/Release/net10.0/{Machine.Platform.Os.ExecutableFile("App")}"], "stay");
        foreach (var name in start.Environment.Keys.Where(name => name.StartsWith("DOTNET_", StringComparison.Ordinal)).ToList())
            start.Environment.Remove(name);
        start.Environment["DOTNET_ROOT"] = (await Machine.Store.Runtimes.GetRuntimeAsync(target, default)).Root;
        start.Environment["DOTNET_JitDisasm"] = "Hot:*";
        start.Environment["DOTNET_JitStdOutFile"] = folder["jit.txt"];

        var result = await ExternalProgram.RunAsync(start, default);

        Assert.True(result.Succeeded, result.ErrorText);
        return JitListing().Matches(await File.ReadAllTextAsync(folder["jit.txt"]))
            .GroupBy(match => match.Groups["name"].Value, match => int.Parse(match.Groups["bytes"].Value, provider: null))
            .ToDictionary(method => method.Key, method => method.Last());
    }
}
