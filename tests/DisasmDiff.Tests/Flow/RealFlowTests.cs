using System.Globalization;
using System.Text.RegularExpressions;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Analysis;
using DisasmDiff.Engine.Checking.Expectations;
using DisasmDiff.Engine.Inputs;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Patterns.Flow;
using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Rules;
using DisasmDiff.Tests.Checking.Expectations;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Flow;

public partial class RealFlowTests
{
    private const string Source = """
        [MethodImpl(MethodImplOptions.NoInlining)] static void Use(int x) { }

        //@ expect 6+: no bounds-check in a hot loop, bounds-check in a loop = 1, loops 1
        static int Cloned(int[] a, int n) { int t = 0; for (int i = 0; i < n; i++) t += a[i]; return t; }

        //@ expect 6+: no bounds-check on the hot path, bounds-check, loops 2, 1 loop at depth 2
        static int Jagged(int[][] a, int m, int n)
        {
            int t = 0;
            for (int j = 0; j < m; j++)
                for (int i = 0; i < n; i++)
                    t += a[j][i];
            return t;
        }

        //@ expect 6-9: bounds-check in a hot loop
        //@ expect 10+: no bounds-check in a hot loop, bounds-check
        static int ClonedSpan(Span<int> a, int n) { int t = 0; for (int i = 0; i < n; i++) t += a[i]; return t; }

        //@ expect 6+: bounds-check in a hot loop, loops 2
        static int NotCloned(int[] a, int[] picks, int n)
        {
            int t = 0;
            if (n > 9)
                foreach (int e in a) t += e;
            else
                foreach (int i in picks) t += a[i];
            return t;
        }

        sealed class Square : IComparable { public int CompareTo(object other) => other is null ? 1 : 0; }

        //@ expect 6+: call in a hot loop
        static int OwnFastPath(IComparable c, int n)
        {
            int t = 0;
            if (c.GetType() == typeof(Square))
                do t += n; while (--n != 0);
            else
                do t += c.CompareTo(null); while (--n != 0);
            return t;
        }

        //@ expect 6+: 1 bounds-check, no call
        static int Index(Span<int> s, int i) => s[i];

        //@ expect 6+: 1 bounds-check, no call
        static int Slice(ReadOnlySpan<int> s, int i) => s.Slice(i).Length;

        //@ expect 6+: allocation, no allocation on the hot path, no call, no bounds-check
        static int Throws(int n) => n > 0 ? n : throw new ArgumentException("n");

        //@ expect 6+: no call
        static int Divide(int a, int b) => a % 2 + a / b;

        //@ expect 6+: 1 call, 1 call in the epilog
        static void Tail(int n) => Use(n);

        //@ expect 6+: loops 1, 1 call in a hot loop, 2 calls
        static void Catches(int n)
        {
            for (int i = 0; i < n; i++)
            {
                try { Use(i); }
                catch (IOException) { Use(-1); }
            }
        }

        //@ expect 6+: loops 1, 1 call in a hot loop
        static int Switch(int n)
        {
            int t = 0;
            for (int i = 0; i < n; i++)
            {
                switch (t & 7) { case 0: t += 3; break; case 1: t *= 5; break; case 2: Use(t); break; case 3: t ^= n; break; }
            }

            return t;
        }

        static int Padded(int n) { int t = 0; for (int k = 0; k < n; k++) t += k ^ n; return t; }

        unsafe struct Big { public fixed long Words[200]; public object Owner; }
        [MethodImpl(MethodImplOptions.NoInlining)] static void Fill(ref Big big) { }

        //@ expect 6+: no loops, no vector-move
        static object ClearsFrame() { Big big = default; Fill(ref big); return big.Owner; }
        """;

    public static TheoryData<string> Targets =>
        [.. RuntimeVersion.Pinned.SelectMany(version => new[] { $"{version.Major}-arm64", $"{version.Major}-x64" })];

    [Theory]
    [MemberData(nameof(Targets))]
    public async Task Loops_throws_and_handlers_are_found(string name)
    {
        Target target = TargetParser.Default.ParseAll([name]).Single();
        IInput input = Jit.Snippet(Source);
        var listings = new Dictionary<Target, TargetListings> { [target] = await Jit.ListAsync(input, target) };
        Expectation[] expectations = [.. Claims.Parser.Parse(await input.ReadDirectivesAsync(default))
            .Select(expectation => expectation.Only(listings.ContainsKey)).OfType<Expectation>()];

        Assert.Equal(13, expectations.Length);
        string failures = string.Concat(expectations.Select(expectation => expectation.Evaluate(listings).FailureText));
        Assert.True(failures == "", failures);
    }

    [Theory]
    [InlineData("8-arm64")]
    [InlineData("8-x64")]
    [InlineData("10-arm64")]
    [InlineData("10-x64")]
    public async Task Prologs_epilogs_and_padding_agree_with_the_JITs_own_listing(string name)
    {
        Target target = TargetParser.Default.ParseAll([name]).Single();
        TargetListings result =
            await Jit.ListAsync(Jit.Snippet(Source), target, Jit.Fresh.But(withJitListing: true));
        Assert.Contains(result.Listings, listing => Metric.Padding.Of(listing) > 0);
        Assert.All(result.Listings, listing =>
        {
            // The JIT gives the prolog and each epilog an instruction group of its own.
            int[] groups =
                [.. GroupOffset().Matches(listing.JitListing).Select(match => Convert.ToInt32(match.Groups[1].Value, 16))];
            var roles = listing.Instructions.Select((each, i) => (each.Offset, Role: listing.Flow.RoleOf(i))).ToList();
            Assert.InRange(roles.First(each => each.Role != InstructionRole.Prolog).Offset, Math.Min(1, groups[1]), groups[1]);
            Assert.All(
                roles.Where((each, i) => each.Role == InstructionRole.Epilog && (i == 0 || roles[i - 1].Role != each.Role)),
                start => Assert.Contains(start.Offset, groups));
            Assert.Equal(
                Alignment().Matches(listing.JitListing)
                    .Sum(match => int.Parse(match.Groups[1].Value, CultureInfo.InvariantCulture)),
                Metric.Padding.Of(listing));
        });
    }

    [Fact]
    public async Task At_Tier1_the_copy_for_a_wrong_guess_of_type_is_not_hot()
    {
        IInput input = Jit.Snippet("""
            interface IShape { int Area(); }
            class Square : IShape { public int Side = 2; public int Area() => Side * Side; }
            class Program
            {
                [MethodImpl(MethodImplOptions.NoInlining)]
                static int Sum(IShape s, int n) { int t = 0; for (int i = 0; i < n; i++) t += s.Area() + i; return t; }
                static void Main() { for (int i = 0; i < 1000; i++) Sum(new Square(), 100); }
            }
            """);
        var options = Jit.Fresh.But(tier: Tier.Tier1, methods: ["Program.Sum*"]);
        ControlFlow flow = (await Jit.ListAsync(input, Machine.Native(10), options)).Listings.Single().Flow;
        Assert.Equal([false, true], flow.Loops.Select(loop => loop.IsHot).Order());
        Assert.Equal([false], RuleSet.BuiltIn.Find("call").Match(flow, Scope.Anywhere).Select(match => match.IsHot));
    }

    [GeneratedRegex(@"^G_M\d+_IG\d+:.*offset=0x([0-9A-F]+)", RegexOptions.Multiline)]
    private static partial Regex GroupOffset();

    [GeneratedRegex(@"align\s+\[(\d+) bytes")]
    private static partial Regex Alignment();
}
