using DisasmDiff.Engine;
using DisasmDiff.Engine.Analysis;
using DisasmDiff.Engine.Analysis.Aligning;
using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Rendering;

namespace DisasmDiff.Viewer.Code;

/// <summary>One side of an aligned method, looked up by aligned row.</summary>
internal sealed class CodeSide
{
    private readonly Dictionary<int, int> rowAtOffset;
    private readonly ILookup<int, RuleMatch> matches;
    private readonly Dictionary<int, BranchArrows> arrowsByLanes = [];

    public CodeSide(MethodDiff method, ImmutableArray<AlignedRow> rows, bool isBefore)
    {
        IsBefore = isBefore;
        Matched = isBefore ? method.From : method.To;
        Heat = new(Matched?.Listing);
        OwnRules = isBefore ? method.Lost : method.Gained;
        Lines = [.. rows.Select(row => isBefore ? row.From : row.To)];
        rowAtOffset = Lines.Index().Where(row => row.Item is not null).ToDictionary(row => row.Item!.Offset, row => row.Index);
        matches = (Matched?.Matches ?? [])
            .SelectMany(match => match.Instructions.Select(index => (index, match)))
            .ToLookup(step => step.index, step => step.match);

        var instructions = Matched?.Listing.Instructions ?? [];
        LongestLabel = instructions.Max(instruction => instruction.Label?.Length) ?? 0;
        LongestEncoding = instructions.Max(instruction => (int?)instruction.Bytes.Length) ?? 0;
    }

    public bool IsBefore { get; }

    /// <summary>Null when only the other side has the method.</summary>
    public MatchedListing? Matched { get; }

    public Heat Heat { get; }

    /// <summary>The rules that the other side lacks.</summary>
    public ImmutableArray<Rule> OwnRules { get; }

    /// <summary>Null where only the other side has a line.</summary>
    public ImmutableArray<ListingLine?> Lines { get; }

    public int LongestLabel { get; }

    public int LongestEncoding { get; }

    public BranchArrows Arrows(int mostLanes) =>
        arrowsByLanes.TryGetValue(mostLanes, out var arrows)
            ? arrows
            : arrowsByLanes[mostLanes] = new BranchArrows(this, mostLanes);

    public int? RowAt(int offset) => rowAtOffset.TryGetValue(offset, out var row) ? row : null;

    /// <summary>The row that a row branches to. For a switch, that is its first case.</summary>
    public int? TargetOf(int row) =>
        Lines[row]?.First is { } branch && (branch.LocalTarget() ?? branch.TableTargets.FirstOrDefault()) is { } label
            ? RowAt(label.Offset)
            : null;

    /// <summary>The rules with a match that starts at a row or, unless <paramref name="firstStepOnly"/>, takes it in.</summary>
    public IEnumerable<Rule> RulesAt(int row, bool firstStepOnly = true) => Lines[row] is not { } line
        ? []
        : Enumerable.Range(line.Index, line.Count)
            .SelectMany(index => matches[index].Where(match => !firstStepOnly || match.Instructions[0] == index))
            .Select(match => match.Rule)
            .Distinct()
            .OrderByDescending(OwnRules.Contains);

    public IEnumerable<Register> RegistersAt(int row) =>
        Lines[row]?.Segments.Select(segment => segment.Referent).OfType<Register>() ?? [];
}
