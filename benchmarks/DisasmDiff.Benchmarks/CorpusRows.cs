using System.Diagnostics;
using System.Text.RegularExpressions;

namespace DisasmDiff.Benchmarks;

/// <summary>The rows about <c>check</c>, on a copy of the corpus under the current folder.</summary>
internal sealed partial class CorpusRows(Workbench bench)
{
    private const string Edited = "corpus/addressing/int-pointer.cs";

    public async Task<Ratio> WholeAsync()
    {
        Copy();
        List<ProcessStartInfo> starts = [];
        string[] goldens = Directory.GetFiles("expected", "*.asm", SearchOption.AllDirectories);
        foreach (string target in goldens.SelectMany(TargetsOf).Distinct())
            starts.Add(await bench.BareJitAsync(target));

        async Task StartEachAsync()
        {
            foreach (ProcessStartInfo start in starts)
                await Workbench.RunAsync(start);
        }

        Task CheckAsync() => Workbench.RunAsync(bench.Tool("check", "--no-cache"));

        Ratio ratio = await Ratio.OfAsync(CheckAsync, StartEachAsync, goal: 3, pairs: 1);
        return ratio with { Remark = $"; {starts.Count} targets" };
    }

    public async Task<Ratio> AfterOneEditAsync()
    {
        Copy();
        await Workbench.RunAsync(bench.Tool("check"));
        async Task EditAndCheckAsync(string path)
        {
            await File.AppendAllTextAsync(Path.Combine(bench.Folder, Edited), $"// {Guid.NewGuid()}\n");
            await Workbench.RunAsync(bench.Tool("check", path));
        }

        return await Ratio.OfAsync(() => EditAndCheckAsync("corpus"), () => EditAndCheckAsync(Edited), goal: 1.5, pairs: 1);
    }

    // A golden names its architecture in its file name, and each CPU in its text.
    private static IEnumerable<string> TargetsOf(string golden) =>
        from cpu in Cpu().Matches(File.ReadAllText(golden)).Select(match => match.Value).Distinct()
        from major in Enumerable.Range(6, 6)
        select $"{major}-{golden.Split('.')[^2]}@{cpu}";

    private void Copy()
    {
        string[] folders = ["corpus", "expected"];
        foreach (string file in folders.SelectMany(folder => Directory.GetFiles(folder, "*", SearchOption.AllDirectories)))
        {
            string copy = Path.Combine(bench.Folder, file);
            Directory.CreateDirectory(Path.GetDirectoryName(copy)!);
            File.Copy(file, copy, overwrite: true);
        }
    }

    [GeneratedRegex(@"neoverse-n1|armv8\.0|(?<=@)max\b|x86-64-v[23]")]
    private static partial Regex Cpu();
}
