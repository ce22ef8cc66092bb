using System.Text.RegularExpressions;
using DisasmDiff.Engine.Analysis.Aligning;
using DisasmDiff.Engine.Checking.Goldens;

namespace DisasmDiff.Rendering;

/// <summary>
/// A row of a golden's diff, with the words that differ marked. A golden is only text, so there are no operands to compare.
/// </summary>
internal sealed partial record GoldenRowText(RowKind Kind, TextLine Expected, TextLine Actual)
{
    public static GoldenRowText Of(GoldenRow row) => row switch
    {
        { Expected: null } => new(RowKind.Added, new(), new(row.Actual!, Ink.Added)),
        { Actual: null } => new(RowKind.Removed, new(row.Expected, Ink.Removed), new()),
        { IsSame: true } => new(RowKind.Same, new(row.Expected), new(row.Actual)),
        _ => new(
            RowKind.Changed, Marked(row.Expected, row.Actual, Ink.RemovedPart), Marked(row.Actual, row.Expected, Ink.AddedPart)),
    };

    private static TextLine Marked(string text, string other, Ink ink)
    {
        var (words, others) = (WordsOf(text), WordsOf(other));
        var prefix = words.AsSpan().CommonPrefixLength(others);
        var suffix = words.Skip(prefix)
            .Reverse()
            .Zip(others.Skip(prefix).Reverse())
            .TakeWhile(pair => pair.First == pair.Second)
            .Count();
        bool Differs(int i) => words.Length == others.Length ? words[i] != others[i] : i >= prefix && i < words.Length - suffix;
        return words.Index()
            .Aggregate(new TextLine(), (line, word) => line.Add(word.Item, Differs(word.Index) ? ink : Ink.Plain));
    }

    private static string[] WordsOf(string text) => [.. Word().Matches(text).Select(match => match.Value)];

    [GeneratedRegex(@"[\s,\[\]]|[^\s,\[\]]+")]
    private static partial Regex Word();
}
