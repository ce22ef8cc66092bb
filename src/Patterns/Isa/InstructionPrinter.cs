using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Isa;

/// <summary>The one place where instructions become text. An instruction's own label is not part of its text.</summary>
internal static class InstructionPrinter
{
    public static ImmutableArray<Segment> Segments(Arch arch, Instruction instruction) =>
        ImmutableArray.Create(Borrow(arch, instruction));

    /// <summary>The segments without a copy. They are good only until this thread next prints.</summary>
    public static ReadOnlySpan<Segment> Borrow(Arch arch, Instruction instruction) =>
        arch.InstructionSet().WriterFor(instruction).Write();

    public static string Text(Arch arch, Instruction instruction) => Text(Segments(arch, instruction));

    public static string OperandText(Arch arch, Instruction instruction, int operand) =>
        Text(Segments(arch, instruction).Where(segment => segment.Operand == operand));

    public static string Text(IEnumerable<Segment> segments) => string.Concat(segments.Select(segment => segment.Text));
}
