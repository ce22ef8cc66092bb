using DisasmDiff.Engine;
using DisasmDiff.Engine.Checking.Goldens;
using DisasmDiff.Tests.Runs;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Verdicts;

public sealed class InliningTests : IDisposable
{
    private const string Callees = """
        interface IShape { int Area(); }
        static int Leaf(int a) => a + 1;
        static int Leaf(long a) => (int)a + 2;
        static int Middle(int a) => Leaf(a) * Guarded(a);
        static int Guarded(int a) { try { return 100 / a; } catch (Exception) { return 0; } }
        static int Earlier(int a) => Guarded(a) + 1;
        [MethodImpl(MethodImplOptions.NoInlining)] static int Marked(int a) => a;
        """;

    private const string Caller = "static int Top(int a, IShape shape) => Middle(a) + Leaf((long)a) + Marked(a) + shape.Area();";

    private static readonly ListOptions WithInlining = Jit.Fresh with { Detail = new() { WithInlining = true } };

    private readonly CheckFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Fact]
    public async Task A_generic_method_keeps_its_source_lines()
    {
        var shown = await folder.Tool.RunAsync(
            "show", "-e", "static T Id<T>(T value) => value;", "--target", "10-x64", "--inlining", "--source");

        Assert.Matches(@"(?s)Id<int>.*// 1: static T Id.*Id<string>.*// 1: static T Id", shown.Succeeded().Output);
    }

    [Theory]
    [InlineData("6-x64")]
    [InlineData("7-x64")]
    [InlineData("8-x64")]
    [InlineData("9-x64")]
    [InlineData("10-x64")]
    [InlineData("11-x64")]
    [InlineData("10-arm64")]
    public async Task Each_call_has_its_caller_and_its_first_reason(string target)
    {
        var top = (await Running.ListAsync(Input.FromCode($"{Callees}\n{Caller}"), target, WithInlining)).Of("Top");

        Assert.Equal(
            [
                "Middle(int) > Guarded(int): has exception handling",
                "Middle(int) > Leaf(int): ",
                "Top(int, IShape) > IShape.Area(): is a virtual or interface call whose target is not known",
                "Top(int, IShape) > Leaf(long): ",
                "Top(int, IShape) > Marked(int): is marked NoInlining",
                "Top(int, IShape) > Middle(int): ",
            ],
            top.Inlining.Value.Select(each => $"{each.Caller} > {each.Callee}: {each.Meaning}").Order(StringComparer.Ordinal));
    }

    [Fact]
    public async Task Asking_changes_no_code_and_what_is_inlined_is_not_called()
    {
        var library = Input.Of("framework:System.Collections");
        var (plain, asked) =
            (await Running.ListAsync(library, "10-x64", Jit.Fresh), await Running.ListAsync(library, "10-x64", WithInlining));

        Assert.Equal(Golden.Record(new(plain[0].Target, [.. plain], [])), Golden.Record(new(plain[0].Target, [.. asked], [])));
        Assert.InRange(asked.Sum(listing => listing.Inlining?.Length ?? 0), 1000, int.MaxValue);
        Assert.Empty(
            from listing in asked
            from decisions in (listing.Inlining ?? []).GroupBy(decision => decision.Callee)
            where decisions.All(decision => decision.Refusal is null)
                && listing.Instructions.Any(each => each.Callee?.Name == decisions.Key)
            select $"{listing.Method} calls {decisions.Key}");
    }

    [Theory]
    [InlineData("Guarded", "Guarded(int) is not inlined: it has exception handling. Move the try")]
    [InlineData("Absent", "the JIT decided nothing about 'Absent'")]
    public async Task An_expectation_fails_with_the_reason(string callee, string reason)
    {
        (await folder.With("f", Callees, "//@ expect x64 10: inlines \"Leaf\"", Caller).CheckAsync("--no-goldens")).Succeeded();

        var result =
            await folder.With("f", Callees, $"//@ expect x64 10: inlines \"{callee}\"", Caller).CheckAsync("--no-goldens");

        CheckFolder.Failed(result, reason);
    }

    [Fact]
    public async Task A_diff_says_what_is_inlined_no_longer_and_why()
    {
        const string User = "\nstatic int Use(int a) => Half(a) + 1;";
        folder.Files.Write("a.cs", "static int Half(int a) => a / 2;" + User);
        folder.Files.Write("b.cs", "static int Half(int a) { try { return a / 2; } catch (Exception) { return 0; } }" + User);

        var lost = await folder.Tool.RunAsync("diff", "a.cs", "b.cs", "--inlining", "--arch", "x64", "--method", "Use");
        var gained = await folder.Tool.RunAsync(
            "diff", "b.cs", "a.cs", "--inlining", "--arch", "x64", "--method", "Use", "--format", "json");

        Assert.Contains("no longer inlines Half: has exception handling", lost.Succeeded().Output);
        Assert.Matches(@"inlining before\s+inlined Half\(int\)\s+inlining after\s+called +Half\(int\): it has exception handling",
            lost.Output);
        Assert.Contains("now inlines Half(int)", gained.Succeeded().Output);
        Assert.Matches(@"""inlined"": ?false,\s*""reason"": ?""has exception handling""", gained.Output);
    }
}
