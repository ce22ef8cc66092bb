using System.Globalization;
using System.Text.RegularExpressions;
using DisasmDiff.Engine.Analysis.Aligning;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Rendering;
using DisasmDiff.Viewer.Code;
using DisasmDiff.Viewer.State;

namespace DisasmDiff.Viewer.Drawing;

/// <summary>
/// Draws one side's lines: offset, bytes, structure mark, arrows and label, the instruction, and its rules at the edge.
/// </summary>
internal sealed class CodePane
{
    // Below this, offsets and the padding of mnemonics give their room to the operands.
    private const int NarrowestRoomy = 52;
    private const int ShortestRuleName = 6;

    private readonly ViewerState state;
    private readonly CodeView code;
    private readonly CodeSide side;
    private readonly BranchArrows arrows;
    private readonly Regex? search;
    private readonly int width;
    private readonly int offsetDigits;

    public CodePane(ViewerState state, CodeSide side, int width)
    {
        (this.state, code, this.side, this.width, search) = (state, state.Code!, side, width, state.SearchPattern());
        arrows = side.Arrows(Math.Clamp(width / 16, 2, 6));
        offsetDigits = width >= NarrowestRoomy || state.Options.ShowBytes
            ? Math.Max(2, Hex(side.Matched?.Listing.Bytes - 1 ?? 0).Length)
            : 0;
    }

    private int PlaceWidth => side.Heat.Width
        + (offsetDigits == 0 ? 0 : offsetDigits + 1) + (state.Options.ShowBytes ? (side.LongestEncoding * 2) + 1 : 0);

    private int GutterWidth => PlaceWidth + 1 + arrows.Width + (side.LongestLabel == 0 ? 1 : side.LongestLabel + 2);

    /// <summary>The line at its full length, which may be more than the pane's.</summary>
    public TextLine Draw(SheetLine at)
    {
        var line = side.Lines[at.Row];
        return at.Kind switch
        {
            SheetLineKind.Fold => Between(new(), at.Row).Add(FoldText(at), Ink.Faint),
            SheetLineKind.Source => Between(new(), at.Row).Add(SourceText(line).Highlight(search).Skip(state.Shift)),
            SheetLineKind.MoreBytes => Between(Place(line?.Instructions.ElementAtOrDefault(at.Number)), at.Row + 1),
            _ when line is null => Between(new(), at.Row),
            _ => WithRules(Gutter(line, at.Row).Add(Text(line, at.Row).Skip(state.Shift)), at.Row),
        };
    }

    private TextLine Between(TextLine place, int row) =>
        place.PadTo(PlaceWidth + 1).Add(arrows.Above(row, code.Cursor)).PadTo(GutterWidth);

    private TextLine Gutter(ListingLine line, int row) => Place(line.First)
        .PadTo(PlaceWidth)
        .Add(Legend.MarkOf(line).ToString(), Ink.Faint)
        .Add(arrows.Beside(row, code.Cursor))
        .Add(new TextLine(line.Label is null ? "" : line.Label + ":", Ink.Label).Highlight(search))
        .PadTo(GutterWidth);

    private TextLine Place(Instruction? instruction)
    {
        var heat = instruction is null ? new() : side.Heat.At(instruction.Offset, side.Heat.Width);
        return instruction is null || offsetDigits == 0 ? heat : heat
            .Add(Hex(instruction.Offset).PadLeft(offsetDigits, '0'), Ink.Faint)
            .Add(state.Options.ShowBytes ? " " + Convert.ToHexStringLower(instruction.Bytes.AsSpan()) : "", Ink.Faint);
    }

    private TextLine Text(ListingLine line, int row)
    {
        var uses = line.Segments
            .Where(segment => segment.Referent is Register register && state.Register?.SharesStorageWith(register) is true)
            .Select(segment => segment.Text)
            .ToHashSet();
        var text = ListingColumn.Text(
            line, LineInks.Of(code.Method.Diff.Rows[row].Kind, side.IsBefore), padded: width >= NarrowestRoomy);
        return text.Map(run => uses.Contains(run.Text) ? run with { Ink = Ink.Found } : run).Highlight(search);
    }

    // The code comes first. A name that has no room is cut, or shrinks to its mark, and the cursor's line below gives it whole.
    private TextLine WithRules(TextLine code, int row)
    {
        var names = side.RulesAt(row)
            .Select(rule => side.OwnRules.Contains(rule)
                ? MethodFacts.RuleChange(rule, gained: !side.IsBefore)
                : new TextLine(rule.Name, Ink.Faint))
            .ToArray();
        var room = width - code.Width - 2;
        if (names.Length == 0 || room < -1)
            return code;

        var shown = Enumerable.Range(1, names.Length)
            .Select(count => names.Take(count).Joined(" ").Add(count < names.Length ? " …" : "", Ink.Faint))
            .LastOrDefault(line => line.Width <= room) ?? (room >= ShortestRuleName ? names[0].Fit(room) : new());
        return code.Spread(new TextLine("◂", Ink.Frame).Add(shown.Highlight(search)), width);
    }

    private string FoldText(SheetLine fold) =>
        "⋯ " + Figures.Count(side.Lines.Slice(fold.Row, fold.Number).Sum(line => line!.Count), "unchanged instruction");

    private static TextLine SourceText(ListingLine? line) =>
        line?.Source is { } source ? new($"// {source.Line}: {source.Text.Trim()}", Ink.Faint) : new();

    private static string Hex(int offset) => offset.ToString("x", CultureInfo.InvariantCulture);
}
