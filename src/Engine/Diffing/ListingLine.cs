using DisasmDiff.Engine.Listings;
using DisasmDiff.Patterns.Flow;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Patterns.Printing;

namespace DisasmDiff.Engine.Diffing;

/// <summary>A line of a listing as views draw it: one instruction, or a <c>mov</c> with the <c>movk</c>s that finish its address.</summary>
/// <param name="Index">The index of its first instruction in the listing.</param>
/// <param name="Instructions">What it stands for.</param>
/// <param name="Segments">Its text, which says how many instructions were folded and how long x64 padding is.</param>
/// <param name="Role">Prolog, epilog, padding or body.</param>
/// <param name="Block">Its basic block, which knows its loop and whether it is on the hot path.</param>
internal sealed record ListingLine(
    int Index, ImmutableArray<Instruction> Instructions, ImmutableArray<Segment> Segments, InstructionRole Role, BasicBlock Block)
{
    /// <summary>The C# line that starts here, when source was asked for.</summary>
    public SourceLine? Source { get; init; }

    public int Offset => Instructions[0].Offset;

    public string? Label => Instructions[0].Label;

    public bool StartsBlock => Index == Block.Start;

    public int LoopDepth => Block.Loop?.Depth ?? 0;

    public string Text => InstructionPrinter.Text(Segments);

    public static ImmutableArray<ListingLine> Of(Listing listing)
    {
        var (instructions, flow) = (listing.Instructions, listing.Flow);
        var lines = ImmutableArray.CreateBuilder<ListingLine>(instructions.Length);
        for (int start = 0, end; start < instructions.Length; start = end)
        {
            end = start + 1;
            while (end < instructions.Length && Continues(instructions[start], instructions[end]))
                end++;

            var run = instructions[start..end];
            lines.Add(new ListingLine(start, run, Print(listing.Target.Arch, run), flow.RoleOf(start), flow.BlockOf(start))
            {
                Source = listing.SourceLines.IsEmpty ? null : SourceOf(run, listing),
            });
        }

        return lines.ToImmutable();
    }

    private static SourceLine? SourceOf(ImmutableArray<Instruction> run, Listing listing) =>
        run.Select(each => listing.SourceLines.GetValueOrDefault(each.Offset)).FirstOrDefault(line => line is not null);

    private static bool Continues(Instruction first, Instruction next) =>
        next is { Label: null, Operands: [RegisterOperand register, SymbolOperand { IsContinuation: true }] }
        && first.Operands is [RegisterOperand built, SymbolOperand { IsContinuation: false }]
        && built.Register.SharesStorageWith(register.Register);

    private static ImmutableArray<Segment> Print(Arch arch, ImmutableArray<Instruction> run)
    {
        var segments = InstructionPrinter.Segments(arch, run[0]);
        var remark = run switch
        {
            { Length: > 1 } => $" +{run.Length - 1} movk",
            [{ Mnemonic: "nop", Bytes.Length: > 1 and var length }] when arch == Arch.X64 => $" ({length} bytes)",
            _ => null,
        };
        return remark is null ? segments : segments.Add(new Segment(SegmentKind.Comment, remark, segments[^1].Operand + 1));
    }
}
