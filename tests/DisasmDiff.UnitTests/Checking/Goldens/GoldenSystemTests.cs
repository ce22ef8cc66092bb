using DisasmDiff.Engine.Checking.Goldens;
using DisasmDiff.Engine.Runtimes;

namespace DisasmDiff.Tests.Checking.Goldens;

public class GoldenSystemTests
{
    private static string Header(string os) =>
        $"; disasmdiff golden, format 2\n; os: {os}\n; runtimes: 10.0.12\n; compiler: Roslyn\n; switches: none\n";

    private static string Section(string cpu, string code) => $"\n[{cpu} 10] F()\n    {code}\n";

    private static string CodeOn(string target, Golden golden) =>
        golden.Listings.GetValueOrDefault(Golden.KeyOf("F()", TargetParser.Default.Parse(target)[0]));

    [Fact]
    public void A_section_is_for_the_headers_system_unless_it_names_another()
    {
        var golden = GoldenReader.Parse(Header("win") + Section("x86-64-v3", "a") + Section("x86-64-v3/osx", "b"), "a.asm");

        Assert.Equal(("a", "b"), (CodeOn("10-win-x64", golden), CodeOn("10-osx-x64", golden)));
        Assert.Null(CodeOn("10-linux-x64", golden));
    }

    [Fact]
    public void A_file_is_written_alike_whichever_system_came_first()
    {
        string precompiled = Section("x86-64-v3+aot/win", "c");
        string linuxFirst = Header("linux") + Section("x86-64-v3", "a") + precompiled + Section("x86-64-v3/win", "b");
        string windowsFirst = Header("win") + Section("x86-64-v3", "b") + precompiled + Section("x86-64-v3/linux", "a");

        Assert.All(
            [linuxFirst, windowsFirst], text => Assert.Equal(linuxFirst, GoldenWriter.Write(GoldenReader.Parse(text, ""))));
    }

    [Fact]
    public void One_system_under_two_spellings_is_damage() => Assert.Throws<DamagedGoldenException>(
        () => GoldenReader.Parse(Header("win") + Section("x86-64-v3", "a") + Section("x86-64-v3/win", "b"), "a.asm"));
}
