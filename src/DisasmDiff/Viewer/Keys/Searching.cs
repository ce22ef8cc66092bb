using DisasmDiff.Rendering;
using DisasmDiff.Viewer.Code;
using DisasmDiff.Viewer.State;

namespace DisasmDiff.Viewer.Keys;

/// <summary>The keys that find text and registers.</summary>
internal static class Searching
{
    public static ViewerState AskSearch(this ViewerState state) =>
        state with { Prompt = Prompt.Search, Search = "", Register = null };

    public static ViewerState AskFilter(this ViewerState state) =>
        state with { Prompt = Prompt.Filter, Focus = state.Focus == Focus.Files ? Focus.Files : Focus.Methods };

    /// <summary>Goes to the next or previous row that has the text or the register, and round the ends.</summary>
    public static ViewerState Seek(this ViewerState state, int step, bool fromCursor = false)
    {
        if (state.Code is not { } code || (state.Register is null && state.Search.Trim() == ""))
            return state.Saying("Nothing to find. / searches, and r picks a register.");

        var rows = Matches(state, code);
        if (rows.Count == 0)
            return state.Saying($"Not in this method: {state.Register?.Name ?? state.Search}");

        var index = step > 0
            ? Math.Max(0, rows.FindIndex(row => fromCursor ? row >= code.Cursor : row > code.Cursor))
            : (rows.FindLastIndex(row => row < code.Cursor) + rows.Count) % rows.Count;
        return state.JumpTo(rows[index]).Saying($"{state.Register?.Name ?? state.Search}: {index + 1} of {rows.Count}");
    }

    /// <summary>Highlights the next register of the cursor's row and, after the last, none.</summary>
    public static ViewerState NextRegister(this ViewerState state)
    {
        var registers = state.SidesAtCursor()
            .SelectMany(side => side.RegistersAt(state.Code!.Cursor))
            .DistinctBy(register => (register.Kind, register.Number))
            .ToList();
        var next = registers.ElementAtOrDefault(
            registers.FindIndex(register => state.Register?.SharesStorageWith(register) is true) + 1);
        var chosen = state with { Register = next, Search = "" };
        if (next is null)
            return registers.Count == 0 ? chosen.Saying("No register in this row.") : chosen;
        return chosen.Saying(
            $"{next.Name} is in {Figures.Count(Matches(chosen, state.Code!).Count, "row")}. n and N go to them.");
    }

    private static List<int> Matches(ViewerState state, CodeView code)
    {
        var pattern = state.SearchPattern();
        bool Has(CodeSide side, int row) =>
            state.Register is { } register
                ? side.RegistersAt(row).Any(register.SharesStorageWith)
                : Texts(state, side, row).Any(pattern!.IsMatch);
        var sides = code.Method.Sides.Where(state.Shows).ToArray();
        return [.. Enumerable.Range(0, code.RowCount).Where(row => sides.Any(side => Has(side, row)))];
    }

    private static IEnumerable<string> Texts(ViewerState state, CodeSide side, int row) => side.Lines[row] is not { } line
        ? []
        :
        [
            line.Text,
            line.Label is null ? "" : line.Label + ":",
            state.Options.ShowSource ? line.Source?.Text ?? "" : "",
            .. side.RulesAt(row).Select(rule => rule.Name),
        ];
}
