using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Commands;

/// <summary>Edits that change one operand or its data, and code that has what a claim denies.</summary>
public sealed class CheckMutationTests : IDisposable
{
    private readonly CheckFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Theory]
    [InlineData("6-x64, 11-x64, 10-arm64", "Read<int>", "Write<int>",
        "abstract class C { public abstract int Read<T>(); public abstract int Write<T>(); int F() => Read<int>() + 1; }")]
    [InlineData("8-x64, 10-x64", "s.Flush", "s.Close", "static Action F(Stream s) => s.Flush;")]
    [InlineData("6-x64, 7-x64, 8-arm64", "44", "45", "static class C { static readonly int[] Table = { 11, 22, 33, 44, 55 }; }")]
    [InlineData("10-x64", "0xffc", "0x7fc",
        "static Vector128<float> F(Vector128<float> v) => v + Vector128.Create(1u, 2, 3, 0xffc00000).AsSingle();")]
    [InlineData("10-x64+r2r, 10-x64+aot", "<,>", "<,,>", "public static Type F() => typeof(Func<,>);")]
    [InlineData("10-x64+aot", "d800", "d801", @"public static string F() => ""x\ud800"";")]
    public async Task A_golden_fails_on_each_target(string targets, string old, string edited, string code)
    {
        (await folder.With("f", $"//@ targets {targets}", code).CheckAsync("--update")).Succeeded();

        folder.Edit("corpus/f.cs", old, edited);

        foreach (string target in targets.Split(", "))
            CheckFolder.Failed(await folder.CheckAsync("--target", target), "differs from its golden");
    }

    [Theory]
    [InlineData("virtual-call", "public static int F<T>(IList<T> t) where T : class => t.Count + 1;")]
    [InlineData("overflow-check", "public static int F(double a) => checked((int)a);")]
    [InlineData("covariance-check", "public static void F(Stream[,] a, Stream s) => a[0, 0] = s;")]
    public async Task A_rule_holds_in_precompiled_code_too(string rule, string code)
    {
        folder.With("f", $"//@ expect x64+r2r 10: {rule}", $"//@ expect x64+aot 10: {rule}", code);

        (await folder.CheckAsync("--no-goldens")).Succeeded();
    }

    [Fact]
    public async Task A_check_that_lies_in_a_helper_is_pointed_out()
    {
        folder.With("f", "//@ expect x64 10: no bounds-check", "static void F(object[] a, int i, object o) => a[i] = o;");

        Assert.Contains("not looked at: CORINFO_HELP_ARRADDR_ST", (await folder.CheckAsync("--no-goldens")).Succeeded().Output);
    }
}
