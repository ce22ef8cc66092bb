using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Commands;

/// <summary>The real executable on the real JITs.</summary>
public class ShowCommandTests
{
    private const string Code = """
        abstract class Sums
        {
            static int First(int[] a) => a[0];

            static int Gather(int[] a, int[] at)
            {
                int t = 0;
                foreach (int i in at)
                    t += a[i];
                return t;
            }

            public abstract int Later();
        }
        """;

    private static readonly Tool Tool = new Tool { Input = Code }.With("COLUMNS", null);

    [Fact]
    public async Task A_listing_shows_its_target_structure_and_source_and_what_has_none_is_accounted_for()
    {
        var text = (await Tool.RunAsync("show", "-", "--target", "10-x64", "--source")).Succeeded().Output;

        Assert.Contains("10.0.12-x64@x86-64-v3 (fullopts)", text);
        Assert.Matches(@"// 9: t \+= a\[i\];\n\w+ +/ L1: ", text);
        Assert.Matches(@"(?m)^\w+ t +L\d: call +<CORINFO_HELP_RNGCHKFAIL>", text);
        Assert.Matches(@"Skipped 1 method: .*abstract.*\n  Sums.Later\(\)", text);
    }

    [Fact]
    public async Task A_rule_and_a_scope_find_the_methods_that_have_it_there()
    {
        var json = (await Tool.RunAsync("show", "-", "--rule", "bounds-check", "--scope", "hot-loop", "--format", "json")).Json;

        Assert.Equal(
            [("10.0.12-arm64@neoverse-n1", "Sums.Gather(int[], int[])"), ("10.0.12-x64@x86-64-v3", "Sums.Gather(int[], int[])")],
            json.GetProperty("listings").EnumerateArray()
                .Select(listing => (listing.GetProperty("target").GetString(), listing.GetProperty("method").GetString())));
    }

    [Fact]
    public async Task Capstone_s_text_keeps_the_names_and_the_JIT_s_own_can_follow()
    {
        var text = (await Tool.RunAsync(
            "show", "-", "--target", "10-x64", "--method", "*First*", "--decoder", "capstone", "--jit-listing"))
            .Succeeded().Output;

        Assert.Matches(
            @"(?s)dword ptr \[rdi \+ 0x10\].*<CORINFO_HELP_RNGCHKFAIL>.*; Assembly listing for method Sums:First", text);
    }

    [Fact]
    public async Task A_scope_without_a_rule_is_refused() =>
        (await Tool.RunAsync("show", "-e", Code, "--scope", "hot-loop")).Refused("--rule");
}
