using CsCheck;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Checking.Goldens;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Checking.Goldens;

public class GoldenFormatTests
{
    private const string Start = "; disasmdiff golden, format 1\n";

    private static readonly Provenance Made = new(
        "linux", "Roslyn 5.0", "A=1 B=x:y",
        Enumerable.Range(6, 6).ToImmutableSortedDictionary(major => major, major => $"{major}.0.1-rc.2"));

    private static readonly Gen<GoldenKey> Keys = Gen.Select(
        Gen.OneOfConst("F(int[])", "C.operator [](int)", "Größe<T>.get", "[x 6] y", "; os: z"),
        Gen.OneOfConst("neoverse-n1", "armv8.0"),
        Gen.Int[6, 11],
        (method, cpu, major) => new GoldenKey(method, cpu, major));

    // Few enough, so that neighbouring versions are often equal and get folded.
    private static readonly Gen<string> Listings = Gen
        .OneOfConst("ret", "L1:", "ldr x0, [x1]", "mov x0, <\"[a]  ; <<<<<<< b\">", "; bytes 4, instructions 1").Array[1, 2]
        .Select(lines => string.Join('\n', lines));

    private static readonly Gen<Golden> Goldens =
        Gen.Select(Keys, Listings).Array[1, 40].Select(entries => new Golden(
            Made, entries.DistinctBy(entry => entry.Item1).ToImmutableDictionary(entry => entry.Item1, entry => entry.Item2)));

    [Fact]
    public void A_golden_reads_back_as_it_was_written() => ForAll(Goldens, golden =>
    {
        var text = GoldenWriter.Write(golden);
        var read = GoldenReader.Parse(text, "a.asm");

        Assert.Equal(golden.Listings.ToHashSet(), read.Listings.ToHashSet());
        Assert.Empty(read.Provenance.Differences(Made, Made.Runtimes.Keys));
        Assert.Equal(text, GoldenWriter.Write(read));
    });

    [Fact]
    public void Line_endings_indentation_and_blank_lines_change_nothing() => ForAll(
        Gen.Select(Goldens, Gen.OneOfConst("\r\n", "\r", " \n", "\n\n", "\n\t"), Gen.OneOfConst("", "\t", "\u00a0\u00a0")),
        ((Golden Golden, string Ending, string Indent) saved) =>
        {
            var text = GoldenWriter.Write(saved.Golden);
            var retyped = text.Replace("\n    ", "\n" + saved.Indent).TrimEnd().Replace("\n", saved.Ending);

            Assert.Equal(text, GoldenWriter.Write(GoldenReader.Parse(retyped, "a.asm")));
        });

    [Fact]
    public void Accepting_every_mismatch_gives_the_file_that_a_fresh_run_writes()
    {
        using var folder = new TempFolder();
        ForAll(Gen.Select(Goldens, Goldens), ((Golden Old, Golden Now) sides) =>
        {
            var path = folder.Write("a.arm64.asm", GoldenWriter.Write(sides.Old));
            var mismatches = GoldenComparer.Compare(path, Arch.Arm64, sides.Old, sides.Now, _ => true).ToList();
            GoldenFile.Accept(path, mismatches, Made);

            Assert.Equal(GoldenWriter.Write(sides.Now), File.ReadAllText(path));
            Assert.All(mismatches, mismatch =>
            {
                Assert.NotEqual(mismatch.Expected, mismatch.Actual);
                Assert.Equal(mismatch.Expected ?? "", Side(mismatch, row => row.Expected));
                Assert.Equal(mismatch.Actual ?? "", Side(mismatch, row => row.Actual));
            });
        });

        static string Side(GoldenMismatch mismatch, Func<GoldenRow, string> side) =>
            string.Join('\n', mismatch.Align().Select(side).OfType<string>().Select(line => line.Trim()));
    }

    [Fact]
    public void A_mangled_golden_is_refused_or_read_as_one_that_can_be_written_again() => ForAll(
        Gen.Select(
            Goldens,
            Gen.Select(Gen.Int[0, 9999], Gen.Int[0, 9], Gen.String[Gen.Char["[];:-, \n\r09٣.a<"], 0, 4]).Array[1, 4]),
        ((Golden Golden, (int At, int Cut, string Put)[] Edits) mangled) =>
        {
            var text = mangled.Edits.Aggregate(GoldenWriter.Write(mangled.Golden), (whole, edit) =>
                whole[..(edit.At % whole.Length)] + edit.Put
                    + whole[Math.Min(whole.Length, (edit.At % whole.Length) + edit.Cut)..]);
            Golden read = null;
            if (Record.Exception(() => read = GoldenReader.Parse(text, "a.asm")) is { } error)
                Assert.StartsWith("a.asm", Assert.IsAssignableFrom<DisasmDiffException>(error).Message);
            else
                Assert.Equal(read.Listings, GoldenReader.Parse(GoldenWriter.Write(read), "a.asm").Listings);
        });

    [Fact]
    public void Only_equal_neighbours_are_folded()
    {
        (int Major, string Text)[] versions = [(6, "nop"), (7, "ret"), (8, "ret"), (10, "ret"), (11, "L1:\nb L1")];
        var golden = new Golden(
            Made, versions.ToImmutableDictionary(each => new GoldenKey("F()", "max", each.Major), each => each.Text));

        Assert.EndsWith(
            "\n\n[max 6] F()\n    nop\n\n[max 7-8] F()\n    ret\n\n[max 10] F()\n    ret\n\n[max 11] F()\nL1:\n    b L1\n",
            GoldenWriter.Write(golden));
    }

    [Theory]
    [InlineData("", "a.asm(1): a golden starts with")]
    [InlineData(Start + "ret", "a.asm(2): expected a section")]
    [InlineData(Start + "[max] F()\nret", "a.asm(2): expected a CPU, versions and a method")]
    [InlineData(Start + "[max 9-7] F()\nret", "a.asm(2): this version range is empty")]
    [InlineData(Start + "[max 7] F()\n[max 8] F()\nret", "a.asm(2): this section has no listing")]
    [InlineData(Start + "[max 7-8] F()\r\nret\r\n[max 8] F()\r\nret", "a.asm(4): an earlier section already holds")]
    [InlineData(Start + "[max 7] F()\n<<<<<<< HEAD\nret", "a.asm(3): a merge left a conflict marker")]
    public void Damage_is_reported_with_its_line(string text, string message) =>
        Assert.StartsWith(message, Assert.Throws<DamagedGoldenException>(() => GoldenReader.Parse(text, "a.asm")).Message);

    [Fact]
    public void A_mismatch_names_what_else_has_changed()
    {
        var now = new Provenance("windows", "Roslyn 6.0", "none", Made.Runtimes.SetItem(8, "8.0.9").SetItem(9, "9.0.9"));

        Assert.Collection(
            Made.Differences(now, [7, 8]),
            note => Assert.Contains(".NET 8.0.1-rc.2; this is 8.0.9", note),
            note => Assert.Contains("Roslyn 5.0; this is Roslyn 6.0", note),
            note => Assert.Contains("A=1 B=x:y", note));
    }

    // CsCheck's own seed fixes only the first sample.
    private static void ForAll<T>(Gen<T> values, Action<T> assert)
    {
        var random = new PCG(1, 2024);
        for (var sample = 0; sample < 300; sample++)
            assert(values.Generate(random, null, out _));
    }
}
