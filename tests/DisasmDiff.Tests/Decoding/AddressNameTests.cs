using DisasmDiff.Engine;
using DisasmDiff.Engine.Decoding;
using DisasmDiff.Engine.Inputs;
using DisasmDiff.Engine.Sources;
using DisasmDiff.Engine.Sources.Jit.Naming;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Decoding;

public class AddressNameTests
{
    [Theory]
    [MemberData(nameof(Jit.AllTargets), MemberType = typeof(Jit))]
    public async Task Every_kind_of_address_has_one_name_on_all_targets(string target)
    {
        var shop = await Jit.ListAsync(Samples.Shop, target);
        Listing Method(string name) =>
            shop.Listings.Single(listing => listing.Method.StartsWith($"Shop.Cart.{name}(", StringComparison.Ordinal));

        void Calls(string name, string callee) =>
            Assert.Contains(callee, Method(name).Instructions.Select(each => each.Callee?.Name));

        void Shows(string name, string text)
        {
            var shown = Method(name).Text();
            Assert.True(shown.Contains(text), $"No {text} in:\n{shown}");
        }

        Calls("Call", "Shop.Cart.Callee(int)");
        Calls("TailCall", "Shop.Cart.Callee(int)");
        Calls("FrameworkCall", "System.Console.WriteLine(string)");
        Calls("GenericCall", "Shop.Cart.First<__Canon>(__Canon[])");
        Shows("GenericCall", "<Shop.Cart.First<string>(string[])>");
        Calls("InterfaceCall", "Shop.IPrice.Of(int)");
        Calls("NativeCall", "System.Math.Sin(double)");
        Calls("Allocate", "CORINFO_HELP_NEWSFAST");
        Calls("Element", "CORINFO_HELP_RNGCHKFAIL");
        Calls("Store", "CORINFO_HELP_ASSIGN_REF");
        Calls("StoreByReference", "CORINFO_HELP_CHECKED_ASSIGN_REF");
        Calls("Throw", "CORINFO_HELP_THROW");
        Shows("Throw", "<\"negative\">");
        Shows("Static", "<Shop.Cart.count>");
        Shows("Literal", """<"a \"b\"\n\u001b[2J">""");
        Shows("Kind", "System.Collections.Generic.List<int>");
        Shows("Allocate", "<Shop.Cart>");
        Shows("NativeCall", "<1.2345>");
        Shows("Vector", "<1.5f, 2.5f, 3.5f, 4.5f>");
        Shows("Seed", "<string hash seed");
        Shows("Cookie", "<stack cookie>");
        Assert.DoesNotContain("STATIC_BASE", Method("Empty").Text());
        Assert.DoesNotContain("<address", shop.Text());

        // Real constants stay numbers.
        Assert.DoesNotMatch("mov.*<", Method("Divide").Text() + Method("Hash").Text());
        Shows("Hash", target.EndsWith("x64", StringComparison.Ordinal) ? "0x100000001b3" : "lsl #32");

        Instruction jump = Method("Switch").Instructions.Single(each => each.Flow == FlowKind.IndirectJump);
        Assert.Equal(5, jump.TableTargets.Select(label => label.Name).Distinct().Count());
    }

    [Theory]
    [InlineData("6-x64")]
    [InlineData("7-x64")]
    [InlineData("8-x64")]
    [InlineData("9-x64")]
    [InlineData("10-x64")]
    [InlineData("11-x64")]
    public async Task ClrMD_and_the_probe_give_the_same_names_and_source_lines(string target)
    {
        await using var askingProbe = new Lister(Machine.Store, alwaysAskProbe: true);
        var options = Jit.Fresh with { WithSource = true };
        var clrMd = await Jit.ListAsync(Samples.Shop, target, options);
        var probe = await Jit.ListAsync(Samples.Shop, target, options, askingProbe);

        Assert.Equal(clrMd.Text(), probe.Text());
        Assert.Equal(LinesOf(clrMd), LinesOf(probe));
        Assert.Contains("=> count", Assert.Single(probe.Named("Shop.Cart.Static()").SourceLines).Value.Text);
    }

    [Fact]
    public async Task What_only_looks_like_a_helper_or_a_type_is_not_named_as_one()
    {
        var listings = await Jit.ListAsync(
            "static void Fill(Span<int> s, int n) => s.Fill(n); static readonly int[] Table = [1, 2, 3, 4];", "8-x64");

        Assert.Contains("<System.SpanHelpers.Fill<int>(", listings.Named("Fill(Span<int>, int)").Text());
        Assert.Contains("<a field of <PrivateImplementationDetails>>", listings.Named("static Snippet()").Text());
    }

    [Fact]
    public async Task A_vector_of_addresses_is_named_and_one_of_numbers_is_not()
    {
        // Under the emulator, 1 and 85 read as one word are a mapped address.
        var listings = await Jit.ListAsync(
            """
            static int Twice(int a) => 2 * a;
            static Func<int, int> Make() => new(Twice);
            static Vector128<int> Numbers() => Vector128.Create(1, 85, 2, 85);
            """,
            "10-arm64");

        Assert.Matches(@"ldr q\d+, <address, Twice\(int\)>", listings.Named("Make()").Text());
        Assert.Contains("<0x00000001, 0x00000055, 0x00000002, 0x00000055>", listings.Named("Numbers()").Text());
    }

    [Fact]
    public async Task The_cookies_offset_in_a_large_frame_is_not_taken_for_the_cookie()
    {
        const string Code = """
            [InlineArray(100)] struct Large { long first; }
            [MethodImpl(MethodImplOptions.NoInlining)] static void Use(Span<byte> bytes, ref Large large) { }
            static void Guarded(int size) { Large large = default; Use(stackalloc byte[size], ref large); }
            """;
        var text = (await Jit.ListAsync(Code, "10-arm64")).Named("Guarded(int)").Text();

        Assert.Matches(@"mov x\d+, <stack cookie>\n(movk .*\n)*mov x17, #-?\w+\nldr x17, \[x29, x17\]", text);
    }

    // This assembly has a System.Marvin of its own, which needs OpenSSL, and the emulator has none.
    [Fact]
    public async Task A_class_that_fails_does_not_cost_its_namesake_the_names_of_its_statics()
    {
        var json = new InputFactory(Machine.Store).Create("framework:System.Text.Json");
        var options = Jit.Fresh with { Methods = ["JsonEncodedText.GetHashCode", "Marvin.DefaultSeed"] };
        var listings = await Jit.ListAsync(json, Jit.Target("10-arm64"), options);

        Assert.Contains("<string hash seed", listings.Named("System.Text.Json.JsonEncodedText.GetHashCode()").Text());
    }

    [Theory]
    [InlineData("System.Int32[]", "int[]")]
    [InlineData(
        "System.Collections.Generic.List`1[[System.Nullable`1[[System.Int32, C]], C]]", "System.Collections.Generic.List<int?>")]
    [InlineData("N.Map`2+Entry[[System.String, C],[N.Item, C]][]", "N.Map<string, Item>.Entry[]")]
    [InlineData("N.Map<System.String, N.Item>+Entry[]", "N.Map<string, Item>.Entry[]")]
    [InlineData("__Snippet+Point", "Point")]
    public void Both_spellings_of_a_type_read_as_CSharp(string spelling, string expected) =>
        Assert.Equal(expected, RuntimeNames.Type(spelling));

    [Theory]
    [InlineData("000000000000F83F", "vmulsd", "1.5")]
    [InlineData("00002041", "ldr", "10.0f")]
    [InlineData("000000000000F83F0000000000000440", "vmovups", "1.5, 2.5")]
    [InlineData("0F0F0F0F0F0F0F0F0F0F0F0F0F0F0F0F", "vmovups", "16 x 0x0f")]
    [InlineData("01000000020000000300000004000000", "vmovups", "0x00000001, 0x00000002, 0x00000003, 0x00000004")]
    [InlineData("FFFFFFFFFFFFFF7FFFFFFFFFFFFFFF7F", "vmovups", "2 x 0x7fffffffffffffff")]
    [InlineData("01000000000000000200000000000000", "vpaddq", "0x0000000000000001, 0x0000000000000002")]
    [InlineData("0000803F0000803F0000803F0000803F", "vpaddd", "4 x 0x3f800000")]
    [InlineData("DB0F4940DB0F4940DB0F4940DB0F4940", "vmulps", "4 x 3.1415927f")]
    [InlineData("000000000000F8FF000000000000F03F", "vmaxpd", "NaN, 1.0")]
    public void Constants_show_their_values(string hex, string mnemonic, string expected) =>
        Assert.Equal(expected, ConstantText.Of(Convert.FromHexString(hex), mnemonic));

    private static string LinesOf(TargetListings listings) => string.Join(' ', listings.Listings.SelectMany(listing =>
        listing.SourceLines.OrderBy(line => line.Key).Select(line => $"{line.Value.Line}@{line.Key}")));
}
