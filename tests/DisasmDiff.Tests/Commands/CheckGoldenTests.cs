using System.Text;
using DisasmDiff.Engine.Checking.Goldens;
using DisasmDiff.Tests.Support;
using static DisasmDiff.Tests.Support.CheckFolder;

namespace DisasmDiff.Tests.Commands;

public sealed class CheckGoldenTests : IDisposable
{
    private const string Golden = "expected/t/a.x64.asm";

    private readonly CheckFolder folder = new CheckFolder().With(
        "t/a", "//@ expect x64 8-9: no call", "static int Mask(int a) => a & 7;", "static int Flip(int a) => ~a;");

    public void Dispose() => folder.Dispose();

    [Fact]
    public async Task A_missing_golden_fails_until_it_is_accepted_and_then_guards_the_code()
    {
        Failed(await folder.CheckAsync(), $"missing golden {Golden}", "disasmdiff check --update corpus/t/a.cs");
        Assert.False(Directory.Exists(folder.Files["expected"]));
        (await folder.CheckAsync("--no-goldens")).Succeeded();

        Assert.Contains($"Updated {Golden}", (await folder.CheckAsync("--update", "corpus/t/a.cs")).Succeeded().Output);
        Assert.Contains("[x86-64-v3 8-9] Mask(int)\n", folder.Read(Golden));
        Assert.StartsWith("Files: 1 passed, 0 failed (1 expectation, 4 listings", (await folder.CheckAsync()).Succeeded().Output);

        var accepted = folder.Read(Golden);
        folder.Edit("corpus/t/a.cs", "a & 7", "a & 3");
        var report = Failed(
            await folder.CheckAsync(), "Mask(int) on x64@x86-64-v3 8-9 differs", "-     and eax, 7\n  +     and eax, 3");
        Assert.DoesNotContain("Flip", report.Output);
        Assert.Equal(accepted, folder.Read(Golden));
    }

    [Fact]
    public async Task A_golden_that_is_a_link_is_updated_where_it_lies()
    {
        // Its folder is a link too, so the way up from it is not the one that its name suggests. Nothing is there yet.
        Directory.CreateDirectory(folder.Files["store/deep/t"]);
        Directory.CreateSymbolicLink(folder.Files["expected"], "store/deep");
        File.CreateSymbolicLink(folder.Files[Golden], "../../shared.asm");
        (await folder.CheckAsync("--update")).Succeeded();
        folder.Edit("corpus/t/a.cs", "a & 7", "a & 3");

        (await folder.CheckAsync("--update")).Succeeded();

        Assert.Equal("../../shared.asm", new FileInfo(folder.Files[Golden]).LinkTarget);
        Assert.Contains("and eax, 3", folder.Read("store/shared.asm"));
    }

    [Fact]
    public async Task GitHub_gets_each_methods_diff_within_its_limit_and_the_rest_in_the_log()
    {
        static string Long(int step) =>
            $"static void Long(int* p) {{ {string.Concat(Enumerable.Range(0, 200).Select(i => $"p[{i}] ^= {step};"))} }}";
        folder.With("t/a", "//@ targets 8-x64", "unsafe " + Long(5), "static int Mask(int a) => a & 7;");
        (await folder.CheckAsync("--update")).Succeeded();
        folder.With("t/a", "//@ targets 8-x64", "unsafe " + Long(6), "static int Mask(int a) => a & 3;");

        var lines = Failed(await folder.CheckAsync("--format", "github")).Output.Split('\n');

        string[] annotations = [.. lines.Where(line => line.StartsWith("::error", StringComparison.Ordinal))];
        Assert.Collection(annotations, first => Assert.Contains("line=2", first), second => Assert.Contains("line=3", second));
        Assert.All(annotations, line => Assert.Contains("disasmdiff check --update", line));
        Assert.InRange(Uri.UnescapeDataString(annotations[0].Split("::")[2]).Length, 3000, 4096);
        Assert.Equal(200, lines.Count(line => line.StartsWith("|   + ", StringComparison.Ordinal) && line.Contains("xor")));
    }

    [Fact]
    public async Task A_golden_that_an_editor_saved_passes_and_is_not_rewritten()
    {
        (await folder.CheckAsync("--update")).Succeeded();
        var retyped = folder.Read(Golden).ReplaceLineEndings("\r\n").Replace("    ", "\t");
        byte[] saved = [.. Encoding.Unicode.Preamble, .. Encoding.Unicode.GetBytes(retyped)];
        folder.Files.Write(Golden, saved);

        Assert.DoesNotContain("Updated", (await folder.CheckAsync("--update")).Succeeded().Output);
        Assert.Equal(saved, File.ReadAllBytes(folder.Files[Golden]));
    }

    [Fact]
    public async Task A_narrowed_update_keeps_the_rest_and_a_full_one_drops_what_is_gone()
    {
        (await folder.CheckAsync("--update")).Succeeded();
        folder.With("t/a", "//@ expect x64 8-9: no call", "static int Mask(int a) => a & 3;");

        (await folder.CheckAsync("--update", "--target", "9-x64", "--method", "Mask")).Succeeded();
        Assert.Matches(@"(?s)8-9\] Flip.*v3 8\] Mask.*eax, 7.*v3 9\] Mask.*eax, 3", folder.Read(Golden));
        Failed(await folder.CheckAsync(), "Flip(int) on x64@x86-64-v3 8-9 has a golden but is no longer listed");

        (await folder.CheckAsync("--update")).Succeeded();
        Assert.DoesNotMatch("Flip|eax, 7", folder.Read(Golden));
    }

    [Fact]
    public async Task An_update_neither_hides_a_failed_expectation_nor_records_its_code()
    {
        folder.Edit("corpus/t/a.cs", "no call", "call");

        Failed(await folder.CheckAsync("--update"), "failed: expect x64 8-9: call", "not updated, because an expectation fails");
        Assert.False(File.Exists(folder.Files[Golden]));
    }

    [Fact]
    public async Task An_update_refuses_code_that_differs_between_two_captures()
    {
        folder.With(
            "t/b", "//@ targets 10-x64", "class C { static readonly int Id = Environment.ProcessId; static int F() => Id; }");

        Failed(await folder.CheckAsync("--update"), "C.F() on x64@x86-64-v3 10 differs between two captures");
        Assert.Equal([folder.Files[Golden]], Directory.GetFiles(folder.Files["expected/t"]));
    }

    [Fact]
    public async Task A_mismatch_says_that_the_golden_was_made_otherwise()
    {
        (await folder.CheckAsync("--update")).Succeeded();
        folder.Edit(Golden, "8.0.31", "8.0.2");
        (await folder.CheckAsync()).Succeeded();

        folder.Edit(Golden, "eax, 7", "eax, 6");
        Failed(
            await folder.CheckAsync("--env", "DOTNET_EnableAVX512F=0"),
            "made with .NET 8.0.2; this is 8.0.31",
            "This run has: DOTNET_EnableAVX512F=0",
            "--update corpus/t/a.cs --env DOTNET_EnableAVX512F=0");
    }

    [Fact]
    public async Task A_damaged_golden_is_written_afresh_but_a_newer_format_is_left_alone()
    {
        folder.Files.Write(Golden, "<<<<<<< HEAD");
        Failed(await folder.CheckAsync(), $"The golden is damaged. {Golden}(1)");
        (await folder.CheckAsync("--update")).Succeeded();

        // As a crash of the machine leaves a file.
        folder.Files.Write(Golden, new byte[200]);
        Failed(await folder.CheckAsync(), "The golden is damaged.");
        (await folder.CheckAsync("--update")).Succeeded();

        folder.Edit(Golden, "format 2", "format 3");
        (await folder.CheckAsync("--update")).Refused("has golden format 3");
        Assert.Contains("format 3", folder.Read(Golden));
    }

    [Fact]
    public async Task Orphans_are_reported_after_a_full_run_only_and_never_deleted()
    {
        var orphan = folder.Files.Write("expected/t/gone.arm64.asm", "");

        Assert.Contains("Orphan: expected/t/gone.arm64.asm", (await folder.CheckAsync("--update")).Succeeded().Output);
        Assert.True(File.Exists(orphan));
        foreach (var narrowed in new[] { "corpus/t", "--shard 1/1", "--target 8-x64" })
            Assert.DoesNotContain("Orphan", (await folder.CheckAsync(narrowed.Split(' '))).Succeeded().Output);
    }

    [Fact]
    public async Task The_host_cpu_and_other_tiers_have_no_goldens()
    {
        folder.Edit("corpus/t/a.cs", "x64 8-9", "x64@host 8");

        (await folder.CheckAsync("--update")).Succeeded();
        Assert.False(Directory.Exists(folder.Files["expected"]));
        (await folder.CheckAsync("--update", "--tier", "tier1")).Refused("nothing to write");
    }

    [Fact]
    public async Task A_kill_during_an_update_leaves_each_golden_old_or_new()
    {
        var names = Enumerable.Range(0, 40).Select(number => $"many/{number}").ToList();
        names.ForEach(name => folder.With(name, "//@ targets 10-x64", "static int Mask(int a) => a & 7;"));
        (await folder.CheckAsync("--update", "corpus/many")).Succeeded();
        var fresh = folder.Read("expected/many/0.x64.asm");
        var old = fresh.Replace("eax, 7", "eax, 6");
        var goldens = names.ConvertAll(name => folder.Files.Write($"expected/{name}.x64.asm", old));

        using var update = folder.Tool.Start("check", "--update", "corpus/many");
        while (!update.HasExited && goldens.TrueForAll(golden => File.ReadAllText(golden) == old))
            Thread.Yield();
        update.Kill();
        await update.WaitForExitAsync();

        Assert.All(goldens, golden => Assert.Contains(File.ReadAllText(golden), new[] { old, fresh }));
        Assert.Contains(fresh, goldens.Select(File.ReadAllText));
        (await folder.CheckAsync("--update", "corpus/many")).Succeeded();
        Assert.All(goldens, golden => Assert.Equal(fresh, File.ReadAllText(golden)));
    }

    // A kill rarely lands inside a write. A reader that holds the old file shows that none is ever written in place.
    [Fact]
    public void A_golden_is_replaced_and_never_written_in_place()
    {
        var path = folder.Files.Write(Golden, "old");
        using var reader = new StreamReader(
            new FileStream(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete));

        GoldenFile.Accept(path, [new(path, default, "max", new(8, 8), "F()", null, "ret")], Provenance.Unknown);

        Assert.Equal("old", reader.ReadToEnd());
        Assert.EndsWith("[max 8] F()\n    ret\n", folder.Read(Golden));
    }
}
