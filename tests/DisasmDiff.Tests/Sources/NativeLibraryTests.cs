using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Sources;

/// <summary>What a listing owes to ICU and OpenSSL.</summary>
public class NativeLibraryTests
{
    private const string Code = """
        class German
        {
            static readonly char Point = new System.Globalization.CultureInfo("de-DE").NumberFormat.NumberDecimalSeparator[0];
            static int Get() => Point;
        }

        class Hashed
        {
            static readonly byte First = System.Security.Cryptography.SHA256.HashData(new byte[0])[0];
            static int Get() => First;
        }

        static char Upper(char c) => char.ToUpperInvariant(c);
        static int Plain(int a) => a + 1;
        """;

    [Theory]
    [InlineData("6-arm64")]
    [InlineData("10-arm64")]
    [InlineData("6-x64")]
    [InlineData("11-x64")]
    public async Task Cultures_and_cryptography_work_as_in_an_application(string target)
    {
        var result = await Jit.ListAsync(Code, target);

        Assert.Matches(@"mov \w+, #?(44|0x2c)\n", result.Named("German.Get()").Text());
        Assert.Matches(@"mov \w+, #?(227|0xe3)\n", result.Named("Hashed.Get()").Text());
        Assert.Contains("TextInfo", result.Named("Upper(char)").Text());
        Assert.All(result.Listings.Where(each => !each.Method.Contains("static ")), listing => Assert.Empty(listing.Notes));
    }

    [Fact]
    public async Task A_snippet_can_ask_for_invariant_globalization_and_a_switch_can_overrule_it()
    {
        const string Invariant = "#:property InvariantGlobalization=true\nchar Upper(char c) => char.ToUpperInvariant(c);";
        var overruled = Jit.Fresh.WithSwitch("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "0");

        Assert.DoesNotContain("TextInfo", (await Jit.ListAsync(Invariant, "10-x64")).Text());
        Assert.Contains("TextInfo", (await Jit.ListAsync(Invariant, "10-x64", overruled)).Text());
    }

    [Fact]
    public async Task The_users_locale_changes_no_static()
    {
        var result = await new Tool().With("LC_ALL", "de_DE.UTF-8").RunAsync(
            "show", "--target", "10-x64", "-e", """static readonly int N = (int)double.Parse("7.5"); static int Get() => N;""");

        Assert.Matches(@"mov +eax, 7\n", result.Succeeded().Output);
    }

    [Fact]
    public async Task Where_a_sysroot_lacks_them_the_affected_listings_say_so()
    {
        // Nothing is added to a sysroot that the user names.
        var emulator = await Machine.Store.Emulators.GetAsync(default);
        Assert.NotNull(emulator.ExtraLibraries);

        var result = await new Tool().With("QEMU_LD_PREFIX", emulator.Sysroot)
            .RunAsync("show", "--target", "10-arm64", "--format", "json", "--timeout", "180", "-e", Code);

        string NotesOn(string method) => result.Json.GetProperty("listings").EnumerateArray()
            .Single(listing => listing.GetProperty("method").GetString() == method).GetProperty("notes").ToString();
        Assert.Contains("no ICU", NotesOn("Upper(char)"));
        Assert.Contains("no ICU", NotesOn("German.Get()"));
        Assert.Contains("no OpenSSL", NotesOn("Hashed.Get()"));
        Assert.Equal("[]", NotesOn("Plain(int)"));
    }
}
