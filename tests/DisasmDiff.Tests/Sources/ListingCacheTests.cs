using System.Text.Json;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Inputs;
using DisasmDiff.Engine.Sources;
using DisasmDiff.Tests.Decoding;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Sources;

public class ListingCacheTests
{
    private static readonly ListOptions Cached = Jit.Fresh with { UseCache = true };

    [Theory]
    [InlineData("10-arm64", false)]
    [InlineData("10-x64", false)]
    [InlineData("10-x64", true)]
    public async Task Listings_read_back_with_every_field(string target, bool capstone)
    {
        var options = Jit.Fresh with { WithSource = true, Decoder = capstone ? X64Decoder.Capstone : X64Decoder.Iced };
        var written = await Jit.ListAsync(Samples.Shop, target, options);

        Assert.Equal(EveryField(written), EveryField(ListingReader.Read(ListingWriter.Write(written), written.Target)));
    }

    [Fact]
    public async Task A_second_request_is_answered_without_a_capture()
    {
        var code = $"static string F() => \"{Guid.NewGuid()}\";";
        async Task<string> CodeBytesAsync(ListOptions options)
        {
            await using var lister = new Lister(Machine.Store);
            var listing = (await Jit.ListAsync(code, "10-x64", options, lister)).Listings.Single();
            return Convert.ToHexString([.. listing.Instructions.SelectMany(each => each.Bytes)]);
        }

        // The literal's address differs in each process.
        var first = await CodeBytesAsync(Cached);
        Assert.Equal(first, await CodeBytesAsync(Cached));
        Assert.NotEqual(first, await CodeBytesAsync(Jit.Fresh));
    }

    [Fact]
    public async Task The_key_changes_with_all_that_changes_code()
    {
        var cache = new ListingCache(Machine.Store.Home);
        async Task<string> KeyAsync(string code = "int F() => 1;", string target = "10-x64", ListOptions options = null)
        {
            var parsed = Jit.Target(target);
            var built = await SnippetInput.FromText(code, Machine.Store).BuildAsync(parsed, default);
            return cache.KeyOf(built, parsed, await Machine.Store.GetLaunchAsync(parsed, default), options ?? Cached);
        }

        string[] keys =
        [
            await KeyAsync(),
            await KeyAsync("int F() => 2;"),
            await KeyAsync("//@ static-constructors off\nint F() => 1;"),
            await KeyAsync(target: "9-x64"),
            await KeyAsync(target: "10-x64@x86-64-v2"),
            await KeyAsync(options: Cached with { Tier = Tier.Tier0 }),
            await KeyAsync(options: Cached with { Methods = ["F"] }),
            await KeyAsync(options: Cached with { Instantiations = ["int"] }),
            await KeyAsync(options: Cached with { RunStaticConstructors = false }),
            await KeyAsync(options: Cached with { Switches = Cached.Switches.Add("DOTNET_JitNoInline", "1") }),
        ];

        Assert.Equal(keys[0], await KeyAsync());
        Assert.Equal(keys.Length, keys.Where(key => key is not null).Distinct().Count());
        Assert.Null(await KeyAsync(target: "10-x64@host"));
        Assert.Null(await KeyAsync(options: Cached with { Tier = Tier.Tier1 }));
    }

    [Fact]
    public async Task A_static_that_is_read_from_a_file_is_never_stale()
    {
        using var folder = new TempFolder();
        var code = $"""
            static readonly int Size = int.Parse(System.IO.File.ReadAllText(@"{folder["size"]}"));
            static int Get() => Size;
            """;
        foreach (var size in new[] { "11", "22" })
        {
            folder.Write("size", size);
            Assert.Equal($"mov eax, {size}\nret", (await Jit.ListAsync(code, "10-x64", Cached)).Named("Get()").Text());
        }
    }

    [Fact]
    public async Task A_hash_code_in_a_static_is_not_kept()
    {
        const string Code = "static readonly int Hash = \"abc\".GetHashCode(); static int Get() => Hash;";

        Assert.False((await Jit.ListAsync(Code, "10-x64")).IsRepeatable);
        Assert.True((await Jit.ListAsync(Code.Replace("GetHashCode()", "Length"), "6-x64")).IsRepeatable);
    }

    // By reflection, so that a field that is added to the model and not to the cache fails this test.
    private static string EveryField(TargetListings listings) => JsonSerializer.Serialize(new
    {
        Listings = listings.Listings.Select(listing => new
        {
            listing,
            Operands = listing.Instructions.SelectMany(each => each.Operands).Cast<object>(),
        }),
        listings.Skipped,
    });
}
