using DisasmDiff.Engine;
using DisasmDiff.Engine.Code;
using DisasmDiff.Engine.Decoding;
using DisasmDiff.Engine.Sources.Jit.Inspecting;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Decoding;

public class RecordedCodeTests
{
    public static TheoryData<string> Targets { get; } =
        [.. RuntimeVersion.Pinned.SelectMany(version => new[] { $"{version.Major}-arm64", $"{version.Major}-x64" })];

    [Theory]
    [MemberData(nameof(Targets))]
    public void Every_kind_of_address_has_its_name(string target) => ShopNames.AssertAllIn(Recording.Load(target).Replay());

    [Theory]
    [MemberData(nameof(Targets))]
    public void The_instructions_of_a_listing_are_all_of_its_image(string target)
    {
        var recording = Recording.Load(target);

        Assert.All(recording.Methods.Zip(recording.Replay().Listings), pair =>
        {
            Assert.Equal(pair.First.Image.Bytes, pair.Second.Instructions.SelectMany(each => each.Bytes));
            Assert.DoesNotContain(".inst", pair.Second.Text());
        });
    }

    [Theory]
    [MemberData(nameof(Targets))]
    public void With_nothing_to_ask_addresses_are_numbered_and_never_shown(string target)
    {
        var recording = Recording.Load(target);
        var call = recording.Methods.Single(method => method.Name == "Shop.Cart.Call(int)");

        var (listing, _) = new ListingDecoder(recording.Target, new Nameless()).Decode(call.Name, call.Image);

        Assert.Contains("<address 1>", listing.Text());
        Assert.DoesNotMatch("0x[0-9a-f]{9}", listing.Text());
    }

    [Theory]
    [MemberData(nameof(Targets))]
    public void A_stub_leads_to_the_method_that_the_runtime_describes(string target)
    {
        var recording = Recording.Load(target);
        var process = recording.View();
        var stubs = Stubs.Of(recording.Target.Arch, process.Memory);
        var size = recording.Target.Arch == Arch.X64 ? 12 : 4;
        ulong OwnerOf(ulong address)
        {
            try
            {
                return stubs.MethodOfPrecode(address);
            }
            catch (InvalidOperationException)
            {
                return 0;
            }
        }

        var owners = recording.Answers.Keys
            .Select(question => question.Split(' '))
            .Where(question => question[0] == "?Read" && question[2] == $"{size}")
            .Select(question => OwnerOf(Convert.ToUInt64(question[1], 16)))
            .Where(owner => recording.Answers.ContainsKey($"?DescribeMethod {owner:x}"))
            .Select(process.Inspector.DescribeMethod)
            .Select(method => method.ModulePath);

        // Console.WriteLine has not been compiled, so a call reaches it only through its stub.
        Assert.Contains("System.Console.dll", owners);
    }

    private sealed class Nameless : ISymbolizer
    {
        public bool IsAddress(ulong value) => true;

        public Symbol OfData(ulong address) => null;

        public Symbol OfCode(ulong address) => null;

        public Symbol OfCell(ulong address) => null;

        public Symbol OfStatic(ulong address) => null;

        public Symbol OfValue(ulong value) => null;

        public LazyLiteral OfLazyLiteral(ulong module, int offset) => null;

        public Lookup OfLookup(ulong signature, bool isOfClass) => null;

        public Symbol OfClue(string method, Clue clue) => null;
    }
}
