namespace DisasmDiff.Patterns.Model;

/// <summary>What a user may have meant by a name that nothing has.</summary>
internal static class Suggestions
{
    private const int MaxEdits = 2;

    /// <summary>The candidate that is fewest edits away, if one is near enough to be a slip or a relative.</summary>
    public static string? ForSlip(IEnumerable<string> candidates, string word) => candidates
        .Where(candidate => Math.Abs(candidate.Length - word.Length) <= MaxEdits)
        .Select(candidate => (Word: candidate, Edits: Distance(candidate, word)))
        .Where(pair => pair.Edits <= Math.Min(MaxEdits, word.Length / 2))
        .OrderBy(pair => pair.Edits)
        .FirstOrDefault().Word;

    /// <summary>All candidates, those that share most with the words first. For long names, of which users type a part.</summary>
    public static IEnumerable<string> Ranked(IEnumerable<string> candidates, params IEnumerable<string> words)
    {
        string[] trigrams = [.. words.SelectMany(Trigrams)];
        return candidates
            .OrderByDescending(name => trigrams.Count(trigram => name.Contains(trigram, StringComparison.OrdinalIgnoreCase)))
            .ThenBy(name => name.Length);
    }

    private static IEnumerable<string> Trigrams(string text) =>
        Enumerable.Range(0, Math.Max(0, text.Length - 2)).Select(i => text.Substring(i, 3));

    private static int Distance(string left, string right)
    {
        int[] row = [.. Enumerable.Range(0, right.Length + 1)];
        foreach (char letter in left)
        {
            int diagonal = row[0]++;
            for (int i = 1; i < row.Length; i++)
            {
                (diagonal, row[i]) =
                    (row[i], Math.Min(diagonal + (letter == right[i - 1] ? 0 : 1), Math.Min(row[i], row[i - 1]) + 1));
            }
        }

        return row[^1];
    }
}
