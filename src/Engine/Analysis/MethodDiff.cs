using DisasmDiff.Engine.Analysis.Aligning;
using DisasmDiff.Patterns.Isa;
using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Analysis;

internal enum DiffStatus
{
    Same,
    Changed,
    Added,
    Removed,
}

/// <summary>One method on two targets, or from two inputs. At least one side is there.</summary>
internal sealed class MethodDiff
{
    public MethodDiff(MatchedListing? from, MatchedListing? to)
    {
        (From, To) = (from, to);
        Status = from is null ? DiffStatus.Added
            : to is null ? DiffStatus.Removed
            : HaveSameCode(from.Listing, to.Listing) ? DiffStatus.Same
            : DiffStatus.Changed;
        Change = Status == DiffStatus.Changed ? CodeChange.Between(from!, to!) : CodeChange.None;
    }

    public MatchedListing? From { get; }

    public MatchedListing? To { get; }

    public DiffStatus Status { get; }

    /// <summary>What changed and what it means; <see cref="CodeChange.None"/> unless the status is changed.</summary>
    public CodeChange Change { get; }

    public string Method => (To ?? From)!.Listing.Method;

    public ImmutableArray<Rule> Gained => Change.Gained;

    public ImmutableArray<Rule> Lost => Change.Lost;

    /// <summary>When true, a change may be the compiler's or the library's, and not the JIT's.</summary>
    public bool IlDiffers => From is not null && To is not null && From.Listing.IlHash != To.Listing.IlHash;

    public int ByteChange => (To?.Listing.Bytes ?? 0) - (From?.Listing.Bytes ?? 0);

    /// <summary>Aligns the two sides. The rows are not kept, so a library's diff pays only for what is drawn.</summary>
    public ListingDiff Align() => ListingDiff.Of(From?.Listing, To?.Listing);

    /// <summary>True when the two have the same size and read the same, wherever they were loaded.</summary>
    public static bool HaveSameCode(Listing from, Listing to) =>
        from.Bytes == to.Bytes
        && from.Instructions.Length == to.Instructions.Length
        && from.Instructions.Zip(to.Instructions).All(pair => ReadTheSame(to.Target.Arch, pair.First, pair.Second));

    private static bool ReadTheSame(Arch arch, Instruction a, Instruction b) =>
        a.Mnemonic == b.Mnemonic && a.Label == b.Label
        && (a.HasSameParts(b) || InstructionPrinter.Text(arch, a) == InstructionPrinter.Text(arch, b));
}
