using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Rendering;

internal static class RulesView
{
    private const int KeywordColumn = 10;
    private const int NarrowestMeaning = 20;

    public static void WriteList(Page page, ImmutableArray<Rule> rules)
    {
        int archColumn = 4 + rules.Max(rule => rule.Name.Length);
        int meaningColumn = archColumn + "arm64 x64  ".Length;
        int meaningWidth = page.Wraps ? Math.Max(page.Width - meaningColumn, NarrowestMeaning) : int.MaxValue;
        foreach (IGrouping<RuleKind, Rule> kind in rules.GroupBy(rule => rule.Kind).OrderBy(group => group.Key))
        {
            page.Write(kind.Key == RuleKind.Neutral ? "Neutral" : $"{kind.Key}s", Ink.Heading);
            foreach (Rule rule in kind)
            {
                string archs = string.Join(' ', Enum.GetValues<Arch>().Where(rule.HasFormFor).Select(arch => arch.Name()));
                TextLine line = new TextLine("  ").Add(rule.Name, Ink.Mnemonic).PadTo(archColumn).Add(archs, Ink.Faint);
                IReadOnlyList<TextLine> meaning = new TextLine(rule.Meaning).Wrap(meaningWidth);
                page.Write(meaning.Select((part, i) => (i == 0 ? line : new TextLine()).PadTo(meaningColumn).Add(part)));
            }

            page.Write();
        }

        page.Write("'disasmdiff rules NAME' shows a rule's patterns and an example.", Ink.Faint);
    }

    /// <summary>Writes it as a rule file would hold it, so that it can be copied into one and changed.</summary>
    public static void WriteOne(Page page, Rule rule)
    {
        page.Write($"rule {rule.Name}", Ink.Heading);
        Line("means", rule.Meaning);
        Line("kind", rule.Kind.ToString().ToLowerInvariant());
        if (rule.Scope != Scope.Anywhere)
            Line("scope", rule.Scope.ToString());
        foreach (var forms in rule.Forms.GroupBy(form => form.Text))
            Line(forms.DistinctBy(form => form.Arch).Count() > 1 ? "any" : forms.First().Arch.Name(), forms.Key, Ink.Mnemonic);
        if (rule.Example is not null)
            Line("example", rule.Example);

        void Line(string keyword, string text, Ink ink = Ink.Plain) =>
            page.Write([new TextLine("  " + keyword, Ink.Faint).PadTo(KeywordColumn).Add(text, ink)]);
    }
}
