using DisasmDiff.Engine.Analysis.Aligning;
using DisasmDiff.Patterns.Flow;

namespace DisasmDiff.Rendering;

/// <summary>The one-letter marks beside the code, which say without colour what a line is.</summary>
internal sealed class Legend
{
    public static readonly ImmutableArray<(char Mark, string Meaning)> Meanings =
    [
        ('~', "changed"), ('r', "other registers"), ('j', "label moved"), ('p', "prolog"), ('e', "epilog"), ('a', "alignment"),
        ('t', "only throws"), ('s', "slow copy"), ('h', "handler"), ('u', "unreachable"), ('│', "loop"),
    ];

    private readonly HashSet<char> used = [];

    public static char MarkOf(RowKind kind) => kind switch
    {
        RowKind.Same or RowKind.Beside => ' ',
        RowKind.Registers => 'r',
        RowKind.Retargeted => 'j',
        RowKind.Removed => '-',
        RowKind.Added => '+',
        _ => '~',
    };

    public static Ink InkOf(RowKind kind) =>
        kind switch { RowKind.Removed => Ink.Removed, RowKind.Added => Ink.Added, _ => Ink.Notice };

    public static char MarkOf(ListingLine line) => (line.Role, line.Block.Kind) switch
    {
        (InstructionRole.Prolog, _) => 'p',
        (InstructionRole.Epilog, _) => 'e',
        (InstructionRole.Padding, _) => 'a',
        (_, BlockKind.Throws) => 't',
        (_, BlockKind.SlowClone) => 's',
        (_, BlockKind.Exceptional) => 'h',
        (_, BlockKind.Unreachable) => 'u',
        _ => line.Block.Handler > 0 ? 'h' : ' ',
    };

    /// <summary>Remembers that a mark was drawn, so that only those are explained.</summary>
    public string Use(char mark)
    {
        used.Add(mark);
        return mark.ToString();
    }

    public void WriteTo(Page page) => page.WritePhrases(Meanings
        .Where(entry => used.Contains(entry.Mark))
        .Select(entry => new TextLine(entry.Mark.ToString(), Ink.Frame).Add($" {entry.Meaning}", Ink.Faint)));
}
