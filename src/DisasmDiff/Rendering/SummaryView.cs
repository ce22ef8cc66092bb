using DisasmDiff.Engine;
using DisasmDiff.Engine.Analysis;

namespace DisasmDiff.Rendering;

/// <summary>Writes a library's diff in brief: totals, verdicts, the methods that changed most and why, and the rules.</summary>
internal sealed class SummaryView(Page page, int top)
{
    private const int MostCallees = 2;

    private static readonly (Verdict Verdict, string Title)[] Rankings =
    [
        (Verdict.Regressed, "Top regressions"), (Verdict.Improved, "Top improvements"), (Verdict.Unclear, "Unclear"),
        (Verdict.Grew, "Top growth"),
    ];

    public static string Name(Verdict verdict) => verdict.ToString().ToLowerInvariant();

    public void Write(DiffSummary summary, TextLine title)
    {
        page.Write(title);
        page.Write(new TextLine("  bytes ").Add(Figures.Total(summary.Bytes)));
        page.Write(new TextLine("  instructions ").Add(Figures.Total(summary.Instructions)));
        page.Write();
        page.Write(Grid.Draw(
        [
            Grid.Header("", "methods", "bytes", "of these, IL changed", "bytes"),
            .. Enum.GetValues<Verdict>()
                .Where(verdict => verdict != Verdict.Unclear || summary.Count(verdict) > 0)
                .Select(verdict => VerdictRow(summary, verdict)),
            [new("skipped"), new(Figures.Number(summary.Skipped)), new(), new(), new()],
        ]));
        page.Write();

        foreach (var ilDiffers in (bool[])[false, true])
        {
            foreach (var (verdict, heading) in Rankings)
                WriteRanking(heading + (ilDiffers ? " where the IL changed" : ""), summary.Group(verdict, ilDiffers).Methods);
        }

        WriteRanking("Largest added", summary.Group(Verdict.Added, ilDiffers: false).Methods);
        WriteRanking("Largest removed", summary.Group(Verdict.Removed, ilDiffers: false).Methods);
        WriteRules(summary.Rules);
    }

    /// <summary>A method's sizes and the reasons for its change, in one line.</summary>
    public static string Explain(MethodDiff method) => method is { From.Listing: { } from, To.Listing: { } to }
        ? string.Join(
            "; ",
            ChangeReasons.Of(method, MostCallees).Prepend($"{Figures.Number(from.Bytes)} -> {Figures.Number(to.Bytes)} bytes"))
        : method.From is null ? "added" : "removed";

    private void WriteMethod(MethodDiff method)
    {
        const int Indent = 10;
        var change = Figures.Difference(method.ByteChange);
        page.Write(new TextLine().PadTo(Indent - 2 - change.Width).Add(change).Add("  " + method.Method), Indent + 2);
        if (method.Status == DiffStatus.Changed || method.IsJudgedByRun)
            page.Write(new TextLine().PadTo(Indent).Add(Explain(method), Ink.Faint), Indent);
    }

    private static TextLine[] VerdictRow(DiffSummary summary, Verdict verdict)
    {
        var (sameIl, otherIl) = (summary.Group(verdict, ilDiffers: false), summary.Group(verdict, ilDiffers: true));
        TextLine Bytes(long change) => change == 0 ? new() : Figures.Difference(change);
        return
        [
            new(verdict == Verdict.Overhead ? "grew by padding or calls" : Name(verdict)),
            new(Figures.Number(summary.Count(verdict))),
            Bytes(sameIl.ByteChange + otherIl.ByteChange),
            new(otherIl.Methods.IsEmpty ? "" : Figures.Number(otherIl.Methods.Length)),
            Bytes(otherIl.ByteChange),
        ];
    }

    private void WriteRanking(string heading, ImmutableArray<MethodDiff> methods)
    {
        if (methods.IsEmpty || top == 0)
            return;
        var share = methods.Length > top ? $" ({top} of {Figures.Number(methods.Length)})" : "";
        page.Write(new TextLine(heading, Ink.Heading).Add(share, Ink.Faint));
        foreach (var method in methods.Take(top))
            WriteMethod(method);
        page.Write();
    }

    private void WriteRules(ImmutableArray<RuleTally> rules)
    {
        if (rules.IsEmpty)
            return;

        TextLine Methods(int count, Ink ink) => new(count == 0 ? "" : Figures.Number(count), ink);
        page.Write("Rules", Ink.Heading);
        page.Write(Grid.Draw(
        [
            Grid.Header("", "methods that gained", "lost"),
            .. rules.Select(tally => new TextLine[]
            {
                new(tally.Rule.Name),
                Methods(tally.Gained, Figures.InkOf(tally.Rule, present: true)),
                Methods(tally.Lost, Figures.InkOf(tally.Rule, present: false)),
            }),
        ]));
        page.Write();
    }
}
