using System.Text.RegularExpressions;
using DisasmDiff.Patterns.Isa;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Analysis.Aligning;

/// <summary>
/// Hashes of ever coarser descriptions of a line. The finer the one that two lines share, the better a pair they make.
/// A collision could only worsen an alignment, since paired lines are compared afterwards.
/// </summary>
/// <param name="Text">All of it, except numbers that an insertion elsewhere would change: a label's, a placeholder's.</param>
/// <param name="WithoutRegisters">The same, whichever registers it uses.</param>
/// <param name="Shape">The same, whichever registers and numbers it uses.</param>
/// <param name="Mnemonic">Only its operation.</param>
internal readonly partial record struct Likeness(long Text, long WithoutRegisters, long Shape, long Mnemonic)
{
    /// <summary>What kind of place the line stands in. It only settles close cases, so that structure lines up.</summary>
    public int Setting { get; init; }

    public static Likeness Of(ListingLine line)
    {
        var segments = InstructionPrinter.Borrow(line.Listing.Target.Arch, line.First);
        long text = Hash(line.Remark), withoutRegisters = text, shape = text;
        foreach (var segment in segments)
        {
            var piece = segment.Referent is LabelOperand or Symbol { Kind: SymbolKind.Placeholder } ? "?" : segment.Text;
            text = Hash(piece, text);
            if (segment.Referent is Register { Kind: not (RegisterKind.StackPointer or RegisterKind.Zero) } register)
                piece = register.Kind == RegisterKind.Vector ? "%v" : "%r";
            withoutRegisters = Hash(piece, withoutRegisters);
            shape = Hash(segment.Kind == SegmentKind.Immediate ? "#" : piece, shape);
        }

        return new Likeness(text, withoutRegisters, shape, Hash(segments[0].Text))
        {
            Setting = (line.LoopDepth << 8) | ((int)line.Role << 1) | (line.Label is null ? 0 : 1),
        };
    }

    /// <summary>For a line that was recorded as text, as in a golden.</summary>
    public static Likeness OfLine(string line)
    {
        var text = LabelName().Replace(line.Trim(), "?");
        var withoutRegisters = RegisterName().Replace(text, "%");
        return new Likeness(
            Hash(text), Hash(withoutRegisters), Hash(Number().Replace(withoutRegisters, "#")), Hash(text.Split(' ')[0]));
    }

    /// <summary>A step of FNV-1a. Not System.HashCode: its seed differs by process, and a diff must not.</summary>
    public static long Mix(long hash, long value) => (hash ^ value) * 0x100000001b3;

    // Two renamed lines outweigh one identical line, so a chance match can't tear a renamed run apart.
    public int WeightWith(in Likeness other) =>
        Mnemonic != other.Mnemonic ? 0 : TextWeight(other) + (Setting == other.Setting ? 3 : 0);

    private int TextWeight(in Likeness other) =>
        Text == other.Text ? 21
        : WithoutRegisters == other.WithoutRegisters ? 15
        : Shape == other.Shape ? 8
        : 2;

    private static long Hash(string text, long hash = 0)
    {
        foreach (var letter in text)
            hash = Mix(hash, letter);
        return hash;
    }

    [GeneratedRegex(@"\bL\d+\b")]
    private static partial Regex LabelName();

    [GeneratedRegex(@"(?<=[ \[{+])([wxbhsdqvk]\d+|[xyz]mm\d+|r\d+[bwd]?|[re]?([abcd]x|[sd]i|bp)|[abcd]l|[sd]il)\b")]
    private static partial Regex RegisterName();

    [GeneratedRegex(@"-?\b(0x[0-9a-f]+|\d+)\b")]
    private static partial Regex Number();
}
