using System.Diagnostics;
using System.Text.RegularExpressions;
using DisasmDiff.Engine.Checking.Goldens;

namespace DisasmDiff.Benchmarks;

/// <summary>The rows about <c>check</c>, on a copy of the corpus under the current folder.</summary>
internal sealed partial class CorpusRows(Workbench bench)
{
    private const string Edited = "corpus/addressing/int-pointer.cs";

    public async Task<Ratio> WholeAsync(bool withRuns)
    {
        Copy(withRuns);
        List<ProcessStartInfo> starts = [];
        string[] goldens = Directory.GetFiles("expected", "*.asm", SearchOption.AllDirectories);
        foreach (string target in goldens.SelectMany(TargetsOf).Distinct())
            starts.Add(await bench.BareJitAsync(target));

        // An earlier row's server would have the runtimes started already.
        await Workbench.RunAsync(bench.Tool("server", "stop"));
        Task CheckAsync() => Workbench.RunAsync(bench.Tool("check", "--no-cache"));

        Ratio ratio = await Ratio.OfAsync(CheckAsync, () => Workbench.RunInTurnAsync(starts), goal: 3, pairs: 1);
        return ratio with { Remark = $"; {starts.Count} targets" };
    }

    /// <summary>This measures the cache, which holds no runs.</summary>
    public async Task<Ratio> AfterOneEditAsync()
    {
        Copy(withRuns: false);
        await Workbench.RunAsync(bench.Tool("check", "--no-server"));
        async Task EditAndCheckAsync(string path)
        {
            await File.AppendAllTextAsync(Path.Combine(bench.Folder, Edited), $"// {Guid.NewGuid()}\n");
            await Workbench.RunAsync(bench.Tool("check", path, "--no-server"));
        }

        return await Ratio.OfAsync(() => EditAndCheckAsync("corpus"), () => EditAndCheckAsync(Edited), goal: 1.5, pairs: 3);
    }

    // Code that is compiled ahead of time starts no runtime.
    private static IEnumerable<string> TargetsOf(string golden) => GoldenFile.Read(golden).Golden.Listings.Keys
        .Where(key => !key.Cpu.Contains('+'))
        .Select(key => $"{key.Major}-{golden.Split('.')[^2]}@{key.Cpu}");

    [GeneratedRegex(@"//@ expect .*\b(executed instructions|allocated bytes)\b.*")]
    private static partial Regex ClaimOfARun();

    private void Copy(bool withRuns)
    {
        string[] folders = ["corpus", "expected"];
        foreach (string file in folders.SelectMany(folder => Directory.GetFiles(folder, "*", SearchOption.AllDirectories)))
        {
            string copy = Path.Combine(bench.Folder, file);
            Directory.CreateDirectory(Path.GetDirectoryName(copy)!);
            string text = File.ReadAllText(file);
            File.WriteAllText(copy, withRuns ? text : ClaimOfARun().Replace(text, ""));
        }
    }
}
