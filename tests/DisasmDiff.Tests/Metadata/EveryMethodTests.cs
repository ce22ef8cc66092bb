using DisasmDiff.Engine;
using DisasmDiff.Engine.Inputs;
using DisasmDiff.Patterns.Matching;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Metadata;

public class EveryMethodTests
{
    private const string Members = """
        namespace N;
        public interface I { int M(); int Twice() => M() * 2; }
        public struct S : I { public int F; public int M() => F * 77; }
        public abstract class B
        {
            public abstract int Abstract();
            public virtual int Virtual() => 1;
            [DllImport("c")] public static extern int Native();
        }
        public class C : I
        {
            static int seed = 4;
            public C(int a) => Count = a;
            ~C() { }
            public int Count { get; set; }
            public int this[int i] => i;
            public static C operator +(C a, C b) => a;
            public static explicit operator int(C c) => c.Count;
            int I.M() => 3;
            public int Over(ref int a, out long b) { b = 1; Func<int> f = () => 1; return f(); }
            public int Over(string s) { Func<int> f = () => s.Length; return f() + Local(2); int Local(int k) => k + s.Length; }
            public async Task<int> Fetch() { await Task.Yield(); return 1; }
            public IEnumerable<int> Items() { yield return 1; }
            public int Guarded(string s) { try { return int.Parse(s); } catch (FormatException) { return 12345; } }
        }
        """;

    [Theory]
    [InlineData("6-x64")]
    [InlineData("9-x64")]
    [InlineData("11-x64")]
    [InlineData("10-arm64")]
    public async Task Each_kind_of_member_has_a_listing_or_a_reason(string target)
    {
        var result = await Jit.ListAsync("using System.Runtime.InteropServices;\n" + Members, target);

        string[] expected =
        [
            "I.Twice()", "S.M()", "B.Virtual()", "C.static C()", "C.C(int)", "C.~C()", "C.Count.get", "C.Count.set",
            "C.this[int].get", "C.operator +(C, C)", "C.explicit operator int(C)", "C.I.M()", "C.Over(ref int, out long)",
            "C.Over(ref int, out long).lambda#1()", "C.Over(string)", "C.Over(string).lambda#1()", "C.Over(string).Local(int)",
            "C.Fetch()", "C.Fetch().MoveNext()", "C.Items()", "C.Items().MoveNext()", "C.Guarded(string)",
        ];
        Assert.Equal(expected.Select(name => "N." + name).Order(), result.Listings.Select(each => each.Method).Order());
        Assert.Equal(["N.I.M()", "N.B.Abstract()", "N.B.Native()"], result.Skipped.Select(each => each.Method));
        Assert.Matches("77|0x4d", result.Named("N.S.M()").Text());
        Assert.Matches("12345|0x3039", result.Named("N.C.Guarded(string)").Text());
    }

    [Theory]
    [InlineData("6-x64")]
    [InlineData("7-x64")]
    [InlineData("8-x64")]
    [InlineData("10-x64")]
    public async Task Shared_generic_code_is_listed_and_never_its_stub(string target)
    {
        var result = await Jit.ListAsync("""
            interface I { int Virtual(int a); int Generic<T>(int a); }
            struct S<T> : I
            {
                T t;
                public int Virtual(int a) => a * 77;
                public int Generic<U>(int a) => a * 77;
                public static int Static(int a) => a * 77;
            }
            class C<T>
            {
                public int Instance(int a) => a * 77;
                public static int Static(int a) => a * 77;
                public int Both<U>(int a) => a * 77;
            }
            """, target);

        Assert.Equal(12, result.Listings.Length);
        Assert.All(result.Listings, listing => Assert.Matches("^imul eax, e.., 77\nret$", listing.Text()));
    }

    [Theory]
    [InlineData("static T Id<T>(T t) => t;", "Id<int>(int)|Id<string>(string)")]
    [InlineData("static T Id<T>(T t) where T : struct, Enum => t;", "Id<DayOfWeek>(DayOfWeek)")]
    [InlineData("static T Sum<T>(T t) where T : System.Numerics.IFloatingPoint<T> => t + t;", "Sum<double>(double)")]
    [InlineData("interface I { } struct S : I { } static T Id<T>(T t) where T : I => t;", "Id<S>(S)|Id<I>(I)")]
    [InlineData("//@ instantiate long, List<byte[]>\nstatic T Id<T>(T t) => t;", "Id<long>(long)|Id<List<byte[]>>(List<byte[]>)")]
    [InlineData("//@ instantiate long, int?\nstatic A Two<A, B>(A a, B b) => a;", "Two<long, int?>(long, int?)")]
    [InlineData("//@ instantiate byte\nclass Box<T> { T v; T Get() => v; }", "Box<byte>.Get()")]
    [InlineData(
        "[JitGeneric(typeof(float))] static Func<T> Late<T>(T t) => () => t;",
        "Late<float>(float)|Late<float>(float).lambda#1()")]
    public async Task Generics_are_instantiated(string code, string expected) =>
        Assert.Equal(expected.Split('|'), (await Jit.ListAsync(code, "10-x64")).Listings.Select(each => each.Method));

    [Fact]
    public async Task The_flag_instantiates_and_what_cannot_be_closed_says_how()
    {
        var result = await Jit.ListAsync(
            "static T Id<T>(T t) => t; interface I { static abstract int Z(); } static A Two<A, B>(A a) where A : I => a;",
            "10-x64", Jit.Fresh.But(instantiations: ["Guid"], methods: ["Id", "Two"]));

        Assert.Equal("Id<Guid>(Guid)", Assert.Single(result.Listings).Method);
        Assert.Contains("//@ instantiate", Assert.Single(result.Skipped).Reason);
    }

    [Fact]
    public async Task Two_assemblies_with_a_class_of_one_name_are_both_listed()
    {
        var target = Jit.Target("10-x64");
        var folder = (await Machine.Store.Runtimes.GetRuntimeAsync(target, default)).FrameworkFolder;
        string[] paths = [Path.Combine(folder, "System.Private.Uri.dll"), Path.Combine(folder, "System.Runtime.Numerics.dll")];

        var options = Jit.Fresh.But(methods: ["SR.GetResourceString(string)*"]);
        var result = await Jit.ListAsync(new Assemblies(new(InputKind.Framework, [.. paths])), target, options);

        Assert.Equal(2, result.Listings.Select(each => each.Method).Distinct().Count());
    }

    [Fact]
    public async Task A_misspelt_type_is_an_error_at_its_line()
    {
        const string Code = "\n//@ instantiate itn\nstatic T Id<T>(T t) => t;";
        var error = await Assert.ThrowsAsync<DisasmDiffException>(() => Jit.ListAsync(Code, "10-x64"));

        Assert.Matches(@"\(2,\d+\).*no type 'itn'", error.Message);
    }

    [Fact]
    public async Task A_pattern_that_matches_nothing_lists_the_methods()
    {
        var options = Jit.Fresh.But(methods: ["Two"]);
        var error = await Assert.ThrowsAsync<NoMethodMatchesException>(() => Jit.ListAsync("int One() => 1;", "10-x64", options));

        Assert.Contains("One()", error.Message);
    }

    [Theory]
    [InlineData("Total", true)]
    [InlineData("cart.total", true)]
    [InlineData("Cart", true)]
    [InlineData("Cart:Tot*", true)]
    [InlineData("Total<int>", true)]
    [InlineData("Total(Span<Item>,int)", true)]
    [InlineData("Total(int)", false)]
    [InlineData("Tot", false)]
    [InlineData("*Item*", false)]
    public void A_pattern_matches_whole_parts_of_a_name(string pattern, bool matches) =>
        Assert.Equal(matches, new NameGlob(pattern).Selects(new("Shop.Cart.Total<int>(Span<Item>, int)")));

    private sealed record Assemblies(BuiltInput Built) : IInput
    {
        public string Name => "assemblies";

        public Task<BuiltInput> BuildAsync(Target target, CancellationToken cancellation) => Task.FromResult(Built);
    }
}
