using CsCheck;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Analysis.Aligning;
using DisasmDiff.Patterns.Isa;
using DisasmDiff.Patterns.Model;
using static DisasmDiff.Engine.Analysis.Aligning.RowKind;

namespace DisasmDiff.Tests.Analysis;

public class ListingDiffTests
{
    private static readonly Gen<int> Small = Gen.Int[0, 3];

    private static readonly Gen<string> AnyLine = Gen.Select(Gen.Int[0, 7], Small, Small, (form, a, b) => form switch
    {
        0 => $"add x{a}, x{b}, #{a + b}",
        1 => $"ldr w{a}, [x{b}, #8]",
        2 => $"mov x{a}, ?addr{b}",
        3 => $"movk x{a}, ...",
        4 => $"cbz x{a}, top",
        5 => "b.ne end",
        6 => $"bl <M{a}>",
        _ => $"str x{a}, [sp, #{b * 8}]",
    });

    [Fact]
    public void A_line_pairs_with_the_most_alike_and_only_what_differs_is_marked()
    {
        var diff = Diff(["ldr w1, [x0, x2]", "ldr w3, [x0, #8]", "ret"], ["ldr w3, [x0, #12]", "ret"]);

        Assert.Equal([Removed, Changed, Same], Kinds(diff));
        Assert.Equal(["#8"], Marked(diff.Rows[1].From));
        Assert.Equal(["#12"], Marked(diff.Rows[1].To));
    }

    [Fact]
    public void Another_instruction_in_the_same_place_shares_its_row()
    {
        var diff = Diff(["ldar w0, [x0]", "ret"], ["ldapr w0, [x0]", "ret"]);

        Assert.Equal([Replaced, Same], Kinds(diff));
        Assert.Equal(["ldapr"], Marked(diff.Rows[0].To));
    }

    [Fact]
    public void A_rename_is_pure_when_one_mapping_explains_it_in_every_width()
    {
        var diff = Diff(["ldr w3, [x0]", "add x4, x3, #1", "str x4, [x1]"], ["ldr w4, [x0]", "add x3, x4, #1", "str x3, [x1]"]);

        Assert.Equal([Registers, Registers, Registers], Kinds(diff));
        Assert.Equal(["w3 w4", "x4 x3"], diff.Renames.Select(rename => $"{rename.From} {rename.To}"));
    }

    [Theory]
    [InlineData("ldr w4, [x0]", "add w0, w3, w2")] // One use is left behind.
    [InlineData("ldr w2, [x0]", "add w0, w2, w2")] // Two registers become one.
    [InlineData("ldr x4, [x0]", "add w0, w4, w2")] // The load is wider.
    [InlineData("ldr w4, [x0]", "sub w0, w4, w2")]
    public void Other_changes_of_register_are_no_pure_rename(string first, string second) =>
        Assert.Empty(Diff(["ldr w3, [x0]", "add w0, w3, w2"], [first, second]).Renames);

    [Fact]
    public void Labels_renumbered_by_an_insertion_are_the_same()
    {
        var diff = Diff(
            ["top: sub w0, w0, #1", "cbnz w0, top", "ret"],
            ["b.eq skip", "nop", "skip: mov w1, #0", "top: ldr w2, [x3]", "sub w0, w0, #1", "cbnz w0, top", "ret"]);

        Assert.Equal([Added, Added, Added, Added, Same, Same, Same], Kinds(diff));
        Assert.Equal(("cbnz w0, L1", "cbnz w0, L2"), (diff.Rows[5].From.Text, diff.Rows[5].To.Text));
    }

    [Fact]
    public void Hoisting_shows_as_a_moved_label_though_no_text_changes()
    {
        var diff = Diff(
            ["top: ldr w2, [x3]", "sub w0, w0, w2", "cbnz w0, top"], ["ldr w2, [x3]", "top: sub w0, w0, w2", "cbnz w0, top"]);

        Assert.Equal([Same, Same, Retargeted], Kinds(diff));
        Assert.True(diff.OnlyLabelsMoved);
    }

    [Fact]
    public void Renumbered_placeholders_are_the_same_only_while_they_pair_one_to_one()
    {
        var diff = Diff(
            ["mov x1, ?a1", "mov x2, ?a2", "mov x3, ?a1"], ["mov x0, ?a1", "mov x1, ?a2", "mov x2, ?a3", "mov x3, ?a3"]);

        Assert.Equal([Added, Same, Same, Changed], Kinds(diff));
    }

    [Fact]
    public void An_address_is_one_line_that_says_how_many_instructions_it_takes()
    {
        var diff = Diff(["mov x1, @M", "movk x1, ...", "movk x1, ..."], ["mov x1, @M", "movk x1, ..."]);

        var row = Assert.Single(diff.Rows);
        Assert.Equal((Changed, "mov x1, <M> +2 movk", "mov x1, <M> +1 movk"), (row.Kind, row.From.Text, row.To.Text));
    }

    [Fact]
    public void Hunks_hold_each_change_with_its_context()
    {
        var before = Enumerable.Range(0, 40).Select(i => $"add w0, w0, #{i}").ToArray();
        var after = before.Select((line, i) => i is 10 or 15 or 30 ? "nop" : line).ToArray();

        Assert.Equal([8..18, 28..33], Diff(before, after).Hunks(context: 2));
        Assert.Equal([0..40], Diff(before, after).Hunks(int.MaxValue));
        Assert.Empty(Diff(before, before).Hunks(context: 2));
    }

    [Theory]
    [InlineData(1_000_000)]
    [InlineData(3)]
    public void A_long_listing_aligns_with_only_its_edits_shown_whether_or_not_its_lines_repeat(int period)
    {
        var before = Enumerable.Range(0, 20_000).Select(i => $"add w0, w0, #{i % period}").ToArray();
        var after = before.SelectMany((line, i) => i % 1000 == 500 ? ["nop", line] : new[] { line }).ToArray();

        Assert.Equal(Enumerable.Repeat(Added, 20), Kinds(Diff(before, after)).Where(kind => kind != Same));
    }

    [Theory]
    [InlineData(30, 300)]
    [InlineData(1500, 6)]
    public void Each_side_of_any_diff_reads_back_as_its_listing(int longest, int cases)
    {
        var edits = Gen.Select(AnyLine, AnyLine, Gen.Int[0, 9]).Array[0, longest];
        var random = new PCG(1, 4);
        for (var i = 0; i < cases; i++)
        {
            var script = edits.Generate(random, null, out _);
            var from = Method(script.Where(edit => edit.Item3 != 0).Select(edit => edit.Item1));
            var to = Method(script.Where(edit => edit.Item3 != 1).Select(edit => edit.Item3 < 4 ? edit.Item2 : edit.Item1));

            var rows = ListingDiff.Of(from, to).Rows;

            AssertReadsBack(from, rows.Select(row => row.From));
            AssertReadsBack(to, rows.Select(row => row.To));
            Assert.All(
                rows.Where(row => row is { From: not null, To: not null }),
                row => Assert.Equal(row.Kind != Same, Marked(row.From).Concat(Marked(row.To)).Any()));
            Assert.All(ListingDiff.Of(to, to).Rows, row => Assert.Equal(Same, row.Kind));
        }
    }

    private static void AssertReadsBack(Listing listing, IEnumerable<ListingLine> side)
    {
        var lines = side.Where(line => line is not null).ToArray();
        Assert.Equal(listing.Instructions, lines.SelectMany(line => line.Instructions));
        Assert.All(lines, line => Assert.Equal(
            InstructionPrinter.Text(Arch.Arm64, listing.Instructions[line.Index]), line.Text.Split(" +")[0]));
    }

    private static Listing Method(IEnumerable<string> body) => Arm64Listing.Of(["top: nop", .. body, "end: ret"]);

    private static ListingDiff Diff(string[] from, string[] to) => ListingDiff.Of(Arm64Listing.Of(from), Arm64Listing.Of(to));

    private static IEnumerable<RowKind> Kinds(ListingDiff diff) => diff.Rows.Select(row => row.Kind);

    private static IEnumerable<string> Marked(ListingLine line) =>
        line.Segments.Where(each => each.IsChanged).Select(each => each.Text);
}
