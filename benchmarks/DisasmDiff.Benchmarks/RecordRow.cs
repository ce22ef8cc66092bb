using DisasmDiff.Engine.Runtimes;

namespace DisasmDiff.Benchmarks;

/// <summary>
/// What <c>record</c> costs a CPU-bound program: the whole command, with reading the code and writing the file.
/// </summary>
internal sealed class RecordRow(Workbench bench)
{
    private const string Program = """
        using System.Collections.Generic;
        using System.Linq;
        long total = 0;
        for (int round = 0; round < 1500; round++)
        {
            var counts = new Dictionary<string, int>();
            foreach (string word in Enumerable.Range(0, 100_000).Select(n => (n * 7919 % 5003).ToString()))
                counts[word] = counts.GetValueOrDefault(word) + 1;
            total += counts.OrderBy(pair => pair.Key).First().Value;
        }

        System.Console.WriteLine(total);
        """;

    public async Task<Ratio> MeasureAsync()
    {
        Directory.CreateDirectory(Path.Combine(bench.Folder, "busy"));
        await bench.CompileAsync(bench.Write("busy.cs", Program), 10, "busy/busy.dll", "exe");
        bench.Write(
            "busy/busy.runtimeconfig.json",
            $$"""{ "runtimeOptions": { "framework": { "name": "{{InstalledRuntime.FrameworkName}}", "version": "10.0.0" } } }""");
        return await Ratio.OfAsync(
            () => Workbench.RunAsync(bench.Tool("record", "busy/busy.dll", "--target", "10-x64")),
            () => Workbench.RunAsync(bench.Command("dotnet", "busy/busy.dll")),
            goal: 1.2,
            pairs: 3);
    }
}
