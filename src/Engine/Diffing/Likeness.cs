using System.Text;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Patterns.Printing;

namespace DisasmDiff.Engine.Diffing;

/// <summary>Ever coarser descriptions of a line. The finer the one that two lines share, the better a pair they make.</summary>
/// <param name="Text">All of it, except numbers that an insertion elsewhere would change: a label's, a placeholder's.</param>
/// <param name="WithoutRegisters">The same, whichever registers it uses.</param>
/// <param name="Shape">The same, whichever registers and numbers it uses.</param>
/// <param name="Mnemonic">Only its operation.</param>
internal readonly record struct Likeness(string Text, string WithoutRegisters, string Shape, string Mnemonic)
{
    public static Likeness Of(ImmutableArray<Segment> segments)
    {
        StringBuilder text = new(), withoutRegisters = new(), shape = new();
        foreach (var segment in segments)
        {
            var piece = segment.Referent is LabelOperand or Symbol { Kind: SymbolKind.Placeholder } ? "?" : segment.Text;
            text.Append(piece);
            if (segment.Referent is Register { Kind: not (RegisterKind.StackPointer or RegisterKind.Zero) } register)
                piece = register.Kind == RegisterKind.Vector ? "%v" : "%r";
            withoutRegisters.Append(piece);
            shape.Append(segment.Kind == SegmentKind.Immediate ? "#" : piece);
        }

        return new Likeness(text.ToString(), withoutRegisters.ToString(), shape.ToString(), segments[0].Text);
    }
}
