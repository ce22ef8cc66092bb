using System.Text.Json;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Commands;

/// <summary>The real executable on the real JITs.</summary>
public class DiffCommandTests
{
    private const string Copy = "static unsafe void Copy(int* p, int i, int j) => p[i] = p[j];";
    private const string Checked =
        "static int Sum(int[] a) { int t = 0; for (int i = 0; i < a.Length; i++) t += a[i ^ 1]; return t; }";
    private const string Unchecked =
        "static int Sum(int[] a) { int t = 0; for (int i = 0; i < a.Length; i++) t += a[i]; return t; }";

    private protected virtual Tool Tool => new Tool().With("COLUMNS", null);

    [Fact]
    public async Task The_versions_come_from_the_first_expectation_and_both_architectures_are_shown()
    {
        var text = (await Tool.RunAsync("diff", "-e", "//@ expect arm64 6->7: gains scaled-addressing\n" + Copy))
            .Succeeded()
            .Output;

        Assert.Matches(@"6\.0\.36-arm64@neoverse-n1 .*\| 7\.0\.20-arm64@neoverse-n1", text);
        Assert.Matches(@"~ .*ldr +w\d, \[x0, w2, sxtw #2\]", text);
        Assert.Contains("bytes 40 -> 24 (-16)   instructions 10 -> 6 (-4)", text);
        Assert.Matches("gained .*scaled-addressing", text);
        Assert.Contains("7.0.20-x64@x86-64-v3", text);
        Assert.DoesNotContain('\e', text);
    }

    [Fact]
    public async Task Json_has_an_entry_for_each_instruction_of_each_side()
    {
        var json =
            (await Tool.RunAsync("diff", "-e", Copy, "--from", "6", "--to", "7", "--arch", "arm64", "--format", "json")).Json;

        var diff = Assert.Single(json.GetProperty("diffs").EnumerateArray());
        var (from, to) = (diff.GetProperty("from"), diff.GetProperty("to"));
        Assert.Equal(1, json.GetProperty("schema").GetInt32());
        Assert.Equal(
            ("Copy(int*, int, int)", "changed", "improved"), (Text(diff, "method"), Text(diff, "status"), Text(diff, "verdict")));
        Assert.Contains("scaled-addressing", diff.GetProperty("gained").EnumerateArray().Select(rule => rule.GetString()));
        Assert.Equal((40, 24), (from.GetProperty("bytes").GetInt32(), to.GetProperty("bytes").GetInt32()));
        Assert.Equal("7.0.20-arm64@neoverse-n1", Text(to, "target"));
        Assert.Equal(to.GetProperty("instructionCount").GetInt32(), to.GetProperty("instructions").GetArrayLength());
        var first = to.GetProperty("instructions")[0];
        Assert.Equal(
            ("fd7bbfa9", "stp x29, x30, [sp, #-16]!", "prolog"), (Text(first, "hex"), Text(first, "text"), Text(first, "role")));
        Assert.Equal(0, json.GetProperty("skipped").GetArrayLength());
    }

    [Theory]
    [InlineData(Unchecked, Checked, "regression", 1)]
    [InlineData(Checked, Unchecked, "regression", 0)]
    [InlineData(Checked, Unchecked, "change", 1)]
    [InlineData(Unchecked, Unchecked, "change", 0)]
    public async Task A_gate_sets_the_exit_code(string before, string after, string gate, int exitCode)
    {
        var result = await Tool.RunAsync("diff", "-e", before, "-e", after, "--to", "10-x64", "--fail-on", gate);

        Assert.Equal(exitCode, result.ExitCode);
        Assert.Equal(
            exitCode == 1, result.Errors.Contains("Sum(int[]) on 10.0.12-x64") && result.Errors.Contains("bounds-check"));

        // Between two inputs that is the point, and no warning.
        Assert.DoesNotContain("The IL differs", result.Output);
    }

    [Fact]
    public async Task A_method_that_only_one_side_has_can_be_asked_for()
    {
        var json = (await Tool.RunAsync(
            "diff", "-e", "int Old() => 1;", "-e", "int New() => 2;", "--arch", "x64", "--method", "New", "--format", "json"))
                .Json;

        var diff = Assert.Single(json.GetProperty("diffs").EnumerateArray());
        Assert.Equal(("added", JsonValueKind.Null), (Text(diff, "status"), diff.GetProperty("from").ValueKind));
    }

    [Fact]
    public async Task Gained_keeps_only_the_methods_that_gained_the_rule()
    {
        var (before, after) = (Unchecked + " int One() => 1;", Checked + " int One() => 2;");

        var text = (await Tool.RunAsync("diff", "-e", before, "-e", after, "--arch", "x64", "--gained", "bounds-check"))
            .Succeeded().Output;

        Assert.Contains("Sum(int[])", text);
        Assert.DoesNotContain("One()", text);
    }

    [Fact]
    public async Task A_switch_for_one_side_changes_that_side_and_stands_in_its_title()
    {
        var text = (await Tool.RunAsync(
            "diff", "-e", Unchecked, "--from", "10-x64", "--to", "10", "--to-env", "DOTNET_JITMinOpts=1", "--layout", "unified"))
            .Succeeded().Output;

        Assert.Contains("--- 10.0.12-x64", text);
        Assert.Contains("+++ DOTNET_JITMinOpts=1 10.0.12-x64", text);
        Assert.Matches("gained .*bounds-check", text);
    }

    [Fact]
    public async Task A_team_s_settings_give_the_default_sides()
    {
        using var folder = new TempFolder();
        folder.Write("disasmdiff.json", """{ "from": "9-x64", "to": "10-x64@x86-64-v2" }""");

        var json = (await Tool.RunAsync("diff", folder.Write("copy.cs", Copy), "--format", "json")).Json;

        var summary = Assert.Single(json.GetProperty("summaries").EnumerateArray());
        Assert.Equal(("9.0.20-x64@x86-64-v3", "10.0.12-x64@x86-64-v2"), (Text(summary, "from"), Text(summary, "to")));
    }

    [Theory]
    [InlineData("--from 5", "6, 7, 8, 9, 10, 11")]
    [InlineData("--tier fast", "fullopts, tier0, tier1")]
    [InlineData("--tier tier0 --warmup Main", "--warmup is for --tier tier1")]
    [InlineData("--fail-on growth", "change, regression")]
    [InlineData("--gained mad", "'madd'")]
    [InlineData("--gained ldapr --arch x64", "no form for x64")]
    [InlineData("--env DOTNET_Foo", "NAME=VALUE")]
    [InlineData("--timeout soon", "seconds")]
    [InlineData("--max-growth many", "whole number")]
    [InlineData("--arch x64 --method Missing", "Copy(int*, int, int)")]
    public async Task A_mistake_is_refused_with_what_would_do(string arguments, string advice) =>
        (await Tool.RunAsync(["diff", "-e", Copy, .. arguments.Split(' ')])).Refused(advice);

    private static string Text(JsonElement element, string name) => element.GetProperty(name).GetString();
}
