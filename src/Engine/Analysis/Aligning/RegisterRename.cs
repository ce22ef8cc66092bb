using DisasmDiff.Patterns.Flow;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Analysis.Aligning;

/// <summary>One register in place of another, each in the width of its first use.</summary>
internal sealed record RegisterRename(Register From, Register To)
{
    /// <summary>The renames that turn one side into the other, in order of first use; none if anything else differs.</summary>
    public static ImmutableArray<RegisterRename> Explaining(ImmutableArray<AlignedRow> rows)
    {
        if (rows.Any(row => row.Kind is not (RowKind.Same or RowKind.Registers)))
            return [];

        // Registers are saved in their own order, so two that swap roles leave the prolog and epilog as they were.
        var uses = rows
            .Where(
                row => row.Kind == RowKind.Registers || row.From!.Role is not (InstructionRole.Prolog or InstructionRole.Epilog))
            .SelectMany(row => Registers(row.From!).Zip(Registers(row.To!), (from, to) => new RegisterRename(from, to)))
            .ToArray();

        var mapping = new OneToOne<(RegisterKind, int)>();
        return uses.All(use => mapping.TryPair(Storage(use.From), Storage(use.To)))
            ? [.. uses.Where(use => !use.From.SharesStorageWith(use.To)).DistinctBy(use => Storage(use.From))]
            : [];
    }

    private static IEnumerable<Register> Registers(ListingLine line) =>
        line.Segments.Select(each => each.Referent).OfType<Register>();

    private static (RegisterKind, int) Storage(Register register) => (register.Kind, register.Number);
}
