using System.Diagnostics;
using System.Text.RegularExpressions;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Inputs;
using DisasmDiff.Engine.Metadata;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Engine.Sources.Jit;

namespace DisasmDiff.Benchmarks;

/// <summary>The rows about whole framework assemblies, from .NET 8 to 10 on Arm64.</summary>
internal sealed partial class LibraryRows(Workbench bench)
{
    private const string Json = "System.Text.Json";

    private static readonly string[] Targets = ["8-arm64", "10-arm64"];

    private Run? json;

    /// <summary>Against bare runs that compile the very methods that the tool lists.</summary>
    public Task<Ratio> JsonAsync() => AgainstAsync(SameMethodsAsync);

    /// <summary>One target on all cores, against the same on one. The assembly is large enough to be split.</summary>
    public Task<Ratio> SplitAsync()
    {
        ProcessStartInfo show =
            bench.Tool("show", "framework:System.Private.Xml", "--target", "10-arm64", "--summary", "--no-cache", "--no-server");
        ProcessStartInfo onOne = bench.Command("taskset", ["--cpu-list", "0", show.FileName, .. show.ArgumentList]);
        return Ratio.OfAsync(() => Workbench.RunAsync(show), () => Workbench.RunAsync(onOne), goal: 0.7, pairs: 1);
    }

    /// <summary>A switch that means nothing makes the first time a first time.</summary>
    public async Task<Ratio> PackageAgainAsync()
    {
        ProcessStartInfo Diff() =>
            bench.Tool("diff", "nuget:K4os.Compression.LZ4.Streams@1.3.8", "--env", $"DOTNET_Unused={Guid.NewGuid():N}");

        await Workbench.RunAsync(Diff());
        ProcessStartInfo diff = Diff();
        TimeSpan first = await Ratio.TimeAsync(() => Workbench.RunAsync(diff));
        return new Ratio(await Ratio.TimeAsync(() => Workbench.RunAsync(diff)), first, Goal: 0.2);
    }

    public async Task<Ratio> CoreLibAsync()
    {
        json ??= await DiffAsync(Json);
        Run coreLib = await DiffAsync("System.Private.CoreLib");
        string memory = $"; peak memory {coreLib.PeakBytes / 1e9:0.00} GB, goal 1.5";
        return new Ratio(coreLib.Time / coreLib.Methods, json.Time / json.Methods, Goal: 1.5, memory);
    }

    private static int CountMethods(string progress) => Compiling().Matches(progress)
        .DistinctBy(match => match.Value)
        .Sum(match => int.Parse(match.Groups[1].ValueSpan, provider: null));

    private static long PeakBytesOf(Process tool)
    {
        try
        {
            tool.Refresh();
            return tool.PeakWorkingSet64;
        }
        catch (InvalidOperationException)
        {
            // It has just ended, and the last reading stands.
            return 0;
        }
    }

    [GeneratedRegex(@"Compiling (\d+) methods on \S+")]
    private static partial Regex Compiling();

    private async Task<Ratio> AgainstAsync(Func<string, Task<ProcessStartInfo>> bareRunOn)
    {
        ProcessStartInfo[] bare = await Task.WhenAll(Targets.Select(bareRunOn));
        return await Ratio.OfAsync(
            async () => json = await DiffAsync(Json), () => Workbench.RunInTurnAsync(bare), goal: 0.7, pairs: 3);
    }

    private async Task<ProcessStartInfo> SameMethodsAsync(string targetName)
    {
        Target target = TargetParser.Default.Parse(targetName, null).Single();
        BuiltInput built = await new InputFactory(bench.Store).Create($"framework:{Json}").BuildAsync(target, default);
        InstalledRuntime runtime = await bench.Store.Runtimes.GetRuntimeAsync(target, default);
        Selection selection = new MethodSelector().Select(built, runtime.FrameworkFolder, new());
        CapturePlan plan = new CapturePlanner(selection.Input, new(), target).Plan(selection);

        string stem = Path.Combine(bench.Folder, targetName);
        IEnumerable<int> pairs = plan.Methods.SelectMany(method => new[] { method.Token.Module, method.Token.Value });
        await File.WriteAllBytesAsync(stem + ".dll", plan.TokenAssembly);
        await File.WriteAllBytesAsync(stem + ".tokens", [.. pairs.SelectMany(BitConverter.GetBytes)]);
        return await bench.BareJitAsync(targetName, Json, stem + ".dll", stem + ".tokens");
    }

    private async Task<Run> DiffAsync(string assembly)
    {
        long start = Stopwatch.GetTimestamp(), peak = 0;
        string[] arguments =
            ["diff", $"framework:{assembly}", "--from", "8", "--to", "10", "--arch", "arm64", "--no-cache", "--no-server"];
        using Process tool = Process.Start(bench.Tool(arguments))!;
        Task<string> output = tool.StandardOutput.ReadToEndAsync();
        Task<string> progress = tool.StandardError.ReadToEndAsync();
        while (!tool.WaitForExit(100))
            peak = Math.Max(peak, PeakBytesOf(tool));

        await output;
        int methods = CountMethods(await progress);
        return tool.ExitCode == 0
            ? new Run(Stopwatch.GetElapsedTime(start), methods, peak)
            : throw new InvalidOperationException(await progress);
    }

    private sealed record Run(TimeSpan Time, int Methods, long PeakBytes);
}
