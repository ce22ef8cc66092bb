using System.Diagnostics;
using DisasmDiff.Engine.Checking.Goldens;

namespace DisasmDiff.Benchmarks;

/// <summary>The rows about <c>check</c>, on a copy of the corpus under the current folder.</summary>
internal sealed class CorpusRows(Workbench bench)
{
    private const string Edited = "corpus/addressing/int-pointer.cs";

    public async Task<Ratio> WholeAsync()
    {
        Copy();
        List<ProcessStartInfo> starts = [];
        string[] goldens = Directory.GetFiles("expected", "*.asm", SearchOption.AllDirectories);
        foreach (string target in goldens.SelectMany(TargetsOf).Distinct())
            starts.Add(await bench.BareJitAsync(target));

        Task CheckAsync() => Workbench.RunAsync(bench.Tool("check", "--no-cache"));

        Ratio ratio = await Ratio.OfAsync(CheckAsync, () => Workbench.RunInTurnAsync(starts), goal: 3, pairs: 3);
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

        return await Ratio.OfAsync(() => EditAndCheckAsync("corpus"), () => EditAndCheckAsync(Edited), goal: 1.5, pairs: 3);
    }

    private static IEnumerable<string> TargetsOf(string golden) =>
        GoldenFile.Read(golden).Golden.Listings.Keys.Select(key => $"{key.Major}-{golden.Split('.')[^2]}@{key.Cpu}");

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
}
