using DisasmDiff.Patterns.Flow;
using DisasmDiff.Patterns.Isa;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Analysis.Aligning;

/// <summary>A line of a listing as views draw it: one instruction, or a <c>mov</c> and the <c>movk</c>s of its address.</summary>
/// <param name="Listing">What it is a line of.</param>
/// <param name="Index">The index of its first instruction.</param>
/// <param name="Count">How many instructions it stands for.</param>
internal sealed record ListingLine(Listing Listing, int Index, int Count)
{
    /// <summary>
    /// Its text, which says how many instructions were folded and how long x64 padding is. Unless a diff marked it,
    /// it is printed at each use: keeping the text of a long method costs the collector more than printing does.
    /// </summary>
    public ImmutableArray<Segment> Segments
    {
        get => field.IsDefault ? Print() : field;
        init;
    }

    /// <summary>What its text has after that of its first instruction.</summary>
    public string Remark => Count > 1 ? $" +{Count - 1} movk" : Listing.Target.Arch.InstructionSet().RemarkOn(First);

    public Instruction First => Listing.Instructions[Index];

    public ImmutableArray<Instruction> Instructions => Listing.Instructions.Slice(Index, Count);

    public int Offset => First.Offset;

    public string? Label => First.Label;

    public InstructionRole Role => Listing.Flow.RoleOf(Index);

    public BasicBlock Block => Listing.Flow.BlockOf(Index);

    public bool StartsBlock => Index == Block.Start;

    public int LoopDepth => Block.Loop?.Depth ?? 0;

    /// <summary>The C# line that starts here, when source was asked for.</summary>
    public SourceLine? Source => Listing.SourceLines.Count == 0
        ? null
        : Instructions.Select(each => Listing.SourceLines.GetValueOrDefault(each.Offset))
            .FirstOrDefault(line => line is not null);

    public string Text => InstructionPrinter.Text(Segments);

    public static ImmutableArray<ListingLine> Of(Listing listing)
    {
        var instructions = listing.Instructions;
        var lines = ImmutableArray.CreateBuilder<ListingLine>(instructions.Length);
        for (int start = 0, end; start < instructions.Length; start = end)
        {
            end = start + 1;
            while (end < instructions.Length && Continues(instructions[start], instructions[end]))
                end++;
            lines.Add(new ListingLine(listing, start, end - start));
        }

        return lines.DrainToImmutable();
    }

    private static bool Continues(Instruction first, Instruction next) =>
        next is { Label: null, Operands: [RegisterOperand register, SymbolOperand { IsContinuation: true }] }
        && first.Operands is [RegisterOperand built, SymbolOperand { IsContinuation: false }]
        && built.Register.SharesStorageWith(register.Register);

    private ImmutableArray<Segment> Print()
    {
        var segments = InstructionPrinter.Segments(Listing.Target.Arch, First);
        return Remark == "" ? segments : segments.Add(new Segment(SegmentKind.Comment, Remark, segments[^1].Operand + 1));
    }
}
