using System.Diagnostics;
using System.Text.RegularExpressions;

namespace DisasmDiff.Benchmarks;

/// <summary>The rows about whole framework assemblies, from .NET 8 to 10 on Arm64.</summary>
internal sealed partial class LibraryRows(Workbench bench)
{
    private Run? json;

    public async Task<Ratio> JsonAsync()
    {
        ProcessStartInfo[] bare =
        [
            await bench.BareJitAsync("8-arm64", "System.Text.Json"),
            await bench.BareJitAsync("10-arm64", "System.Text.Json"),
        ];
        json = await DiffAsync("System.Text.Json");
        TimeSpan baseline = await Ratio.TimeAsync(async () =>
        {
            foreach (ProcessStartInfo run in bare)
                await Workbench.RunAsync(run);
        });
        return new Ratio(json.Time, baseline, Goal: 0.8);
    }

    public async Task<Ratio> CoreLibAsync()
    {
        json ??= await DiffAsync("System.Text.Json");
        Run coreLib = await DiffAsync("System.Private.CoreLib");
        string memory = $"; peak memory {coreLib.PeakBytes / 1e9:0.00} GB, goal 1.5";
        return new Ratio(coreLib.Time / coreLib.Methods, json.Time / json.Methods, Goal: 1.5, memory);
    }

    private async Task<Run> DiffAsync(string assembly)
    {
        long start = Stopwatch.GetTimestamp(), peak = 0;
        string[] arguments = ["diff", $"framework:{assembly}", "--from", "8", "--to", "10", "--arch", "arm64", "--no-cache"];
        using Process tool = Process.Start(bench.Tool(arguments))!;
        Task<string> output = tool.StandardOutput.ReadToEndAsync();
        Task<string> progress = tool.StandardError.ReadToEndAsync();
        for (; !tool.WaitForExit(200); tool.Refresh())
            peak = Math.Max(peak, tool.PeakWorkingSet64);

        await output;
        int methods = CountMethods(await progress);
        return tool.ExitCode == 0
            ? new Run(Stopwatch.GetElapsedTime(start), methods, peak)
            : throw new InvalidOperationException(await progress);
    }

    private static int CountMethods(string progress) => Compiling().Matches(progress)
        .DistinctBy(match => match.Value)
        .Sum(match => int.Parse(match.Groups[1].ValueSpan, provider: null));

    [GeneratedRegex(@"Compiling (\d+) methods on \S+")]
    private static partial Regex Compiling();

    private sealed record Run(TimeSpan Time, int Methods, long PeakBytes);
}
