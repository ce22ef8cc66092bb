namespace DisasmDiff.UiTests;

public sealed class ViewerTests : IDisposable
{
    private const string Methods = """
        static int Scale(int a, int b, int c) => a * b + c;

        static unsafe long Sum(int* values, int count)
        {
            long total = 0;
            for (int i = 0; i < count; i++)
                total += values[i];
            return total;
        }

        static int Twice(int a) => Helper(a) + Helper(a + 1);

        [MethodImpl(MethodImplOptions.NoInlining)]
        static int Helper(int a) => a ^ 77;
        """;

    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Fact]
    public async Task Keys_move_through_changes_branches_methods_and_targets()
    {
        folder.Write("code.cs", Methods);
        using var tmux = new Tmux(folder, 200, 40, "view", "code.cs", "--from", "6", "--to", "7");
        await tmux.ShowsAsync(
            @"• Scale\(int, int, int\) +24 → +20 +-4 .*\+madd", @"^❯.* mul ", @"madd +w0, .*◂\+madd", "6.0.36-arm64");

        await tmux.Press("]").ShowsAsync("• Sum", "^❯.*┏.*▸L1: sxtw", "┗.*b.lt +L1");
        await tmux.Type("/b.lt").Press("Enter").ShowsAsync("^❯.*b.lt", "b.lt: 1 of 1");
        await tmux.Press("Enter").ShowsAsync("^❯.*L1: ");
        await tmux.Press("BSpace").ShowsAsync("^❯.*b.lt");
        await tmux.Press("Up", "r").ShowsAsync("^❯.*cmp", @"w\d is in \d+ rows");
        Assert.Matches(@"\e\[[\d;]*7(;\d+)*m(\e\[[\d;]+m)*w\d", tmux.StyledScreen);

        await tmux.Press("s", "x").ShowsAsync(@"// 7: total \+= values\[i\];", "00 fd7b..a9 p");
        await tmux.Press("s", "x", "End", "z").ShowsAsync(@"⋯ \d+ unchanged instructions");
        await tmux.Press("z", "J").Type("/Helper").Press("Enter").ShowsAsync("• Twice", "Helper: 1 of");
        await tmux.Press("N", "Enter").ShowsAsync("• Helper", "eor");

        await tmux.Press("a").ShowsAsync(@"6.0.36-x64@x86-64-v3.*7.0.20-x64", "• Helper", "xor");
        await tmux.Press(">", "c").ShowsAsync(@"─ 6.0.36-x64@x86-64-v2.*─ 8.0.31-x64@x86-64-v3");
        await tmux.Press("?").ShowsAsync("previous, next change");
        await tmux.Press("Escape").LosesAsync("previous, next change");
        await tmux.Press("q").ExitsWithAsync(0);
    }

    [Fact]
    public async Task A_key_runs_the_methods_and_each_save_runs_them_again()
    {
        const string Code = "//@ run 300\nstatic int Spin(int n) { int t = 0; for (int i = 0; i < n; i++) t ^= i; return t; }";
        folder.Write("code.cs", Code);
        using var tmux = new Tmux(folder, 160, 30, "view", "code.cs", "--arch", "x64");
        await tmux.ShowsAsync("xor");

        await tmux.Press("e").ShowsAsync(@" 300 .*xor.* 300 .*xor", @"executed 1,2\d\d → 1,2\d\d");
        folder.Write("code.cs", Code.Replace("300", "70"));
        await tmux.ShowsAsync(@" 70 .*xor");
        await tmux.Press("i").ShowsAsync(@"run \(70\)", "estimated cycles");
        await tmux.Press("Escape").Press("e").LosesAsync(" 70 ");
    }

    [Fact]
    public async Task It_follows_a_resize_and_Ctrl_C_restores_the_terminal()
    {
        folder.Write("code.cs", Methods);
        using var tmux = new Tmux(folder, 80, 24, "view", "code.cs", "--arch", "x64");
        static string Rule(int width) => $"^─{{{width / 2}}}┴.{{{(width / 2) - 1}}}$";
        await tmux.ShowsAsync(Rule(80), @"\A(.*\n){23}.*\? help$", "imul");

        await tmux.Resize(200, 50).ShowsAsync(Rule(200), @"\A(.*\n){49}.*\? help$");
        await tmux.Resize(30, 6).ShowsAsync("too small");
        await tmux.Resize(80, 24).ShowsAsync(Rule(80), @"\A code.cs(.*\n){23}.*\? help$");
        await tmux.Press("C-c").ExitsWithAsync(130);
    }

    [Fact]
    public async Task A_save_reloads_in_place_and_an_error_shows_over_the_last_good_diff()
    {
        var path = folder.Write("code.cs", Methods);
        using var tmux = new Tmux(folder, 120, 30, "view", "code.cs", "--arch", "x64");
        await tmux.ShowsAsync("Helper");
        await tmux.Type("fhelper").Press("Enter", "Enter").Type("/xor").Press("Enter").ShowsAsync("^❯.*xor +eax, (77|0x4d)");

        File.Move(
            folder.Write("new", "static void First() { }\n" + Methods.Replace("a ^ 77", "(a * a) ^ 5")), path, overwrite: true);
        await tmux.ShowsAsync("• Helper", "imul", "^❯.*xor +eax, 5 ");

        folder.Write("code.cs", Methods.Replace("a ^ 77", "a ^ missing"));
        await tmux.ShowsAsync(@"code.cs\(14,\d+\): error CS0103", "last good diff", "^❯.*xor +eax, 5 ");

        folder.Write("code.cs", Methods.Replace("a ^ 77", "(a * a) ^ 6"));
        await tmux.LosesAsync("CS0103");
        await tmux.Press("p").ShowsAsync("─ previous save 10.0.12-x64.*─ now 10.0.12-x64", "xor +eax, 5 +~.*xor +eax, 6");

        folder.Write("code.cs", Methods.Replace("a ^ 77", "(a * a) ^ 7"));
        await tmux.ShowsAsync("xor +eax, 6 +~.*xor +eax, 7");

        tmux.Terminate();
        await tmux.ExitsWithAsync(143);
    }

    [Fact]
    public async Task With_no_input_it_browses_the_corpus()
    {
        folder.Write(
            "corpus/bits/flip.cs", "// Flips some bits.\n//@ expect x64 8->10: bytes 6\nstatic int Flip(int a) => a ^ 3;");
        folder.Write(
            "corpus/text/greet.cs", "// Says \u001b[31m[red]hello[/].\nstatic string Greet() => \"\\u001b[2J[red]hi[/]\";");
        using var tmux = new Tmux(folder, 140, 24, "view");
        await tmux.ShowsAsync("❯ bits/flip.cs +Flips some bits.", @"text/greet.cs +Says \\u001b\[31m\[red\]hello\[/\]");

        await tmux.Type("/says").Press("Enter", "Enter").ShowsAsync("corpus/text/greet.cs", @"\[2J\[red\]hi\[/\]");
        await tmux.Press("Escape").ShowsAsync("file 1/1 with 'says'");
        await tmux.Press("Escape").ShowsAsync("file 2/2");
        await tmux.Press("Enter", "{").ShowsAsync("corpus/bits/flip.cs", "10.0.12-x64", "xor");
        await tmux.Press("q").ExitsWithAsync(0);
    }

    [Fact]
    public async Task A_mistake_in_the_command_line_is_told_without_taking_the_screen()
    {
        using var tmux = new Tmux(folder, 80, 24, "view", "absent.cs");
        Assert.Contains("There is no file", await tmux.ExitsWithAsync(2));
    }

    [Fact]
    public async Task A_review_writes_the_goldens_that_are_accepted_and_no_others()
    {
        static string Code(int mask) => $"""
            //@ targets 10-x64
            static int A(int a) => a ^ {mask};
            static int B(int a) => a | {mask};
            static int C(int a) => a & {mask};
            """;
        var tool = new Tool { Folder = folder.Path };
        folder.Write("corpus/bits/masks.cs", Code(3));
        (await tool.RunAsync("check", "--update")).Succeeded();
        folder.Write("corpus/bits/masks.cs", Code(5));

        using (var tmux = new Tmux(folder, 100, 24, "view", "--review"))
        {
            await tmux.ShowsAsync("golden 1/3", @"A\(int\) on x64.*differs", "xor +eax, 3 +~.*xor +eax, 5");
            await tmux.Press("s").ShowsAsync("golden 2/3 .* 1 skipped", " or +eax, 3 +~.* or +eax, 5");
            await tmux.Press("a").ShowsAsync("golden 3/3 +1 accepted");
            Assert.Contains("Updated expected/bits/masks.x64.asm", await tmux.Press("a").ExitsWithAsync(1));
        }

        Assert.Matches(@"(?s)xor +eax, 3.* or +eax, 5.*and +eax, 5", File.ReadAllText(folder["expected/bits/masks.x64.asm"]));
        using (var tmux = new Tmux(folder, 100, 24, "view", "--review"))
        {
            await tmux.ShowsAsync("golden 1/1");
            await tmux.Press("a").ExitsWithAsync(0);
        }

        (await tool.RunAsync("check")).Succeeded();
    }

    [Fact]
    public async Task A_review_cannot_accept_code_that_fails_its_expectation()
    {
        folder.Write("corpus/bits/claim.cs", "//@ expect x64 10: call\nstatic int A(int a) => a;");
        using var tmux = new Tmux(folder, 100, 24, "view", "--review");
        await tmux.ShowsAsync("has no golden");

        await tmux.Press("a").ShowsAsync("expectation", "0 accepted");
        await tmux.Press("q").ExitsWithAsync(1);
        Assert.False(Directory.Exists(folder["expected"]));
    }
}
