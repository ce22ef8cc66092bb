namespace DisasmDiff.Patterns.Syntax;

internal static class NearestWord
{
    private const int MaxEdits = 2;

    /// <summary>The candidate that is fewest edits away, if one is near enough to be a slip or a relative.</summary>
    public static string? Among(IEnumerable<string> candidates, string word) => candidates
        .Where(candidate => Math.Abs(candidate.Length - word.Length) <= MaxEdits)
        .Select(candidate => (Word: candidate, Edits: Distance(candidate, word)))
        .Where(pair => pair.Edits <= Math.Min(MaxEdits, word.Length / 2))
        .OrderBy(pair => pair.Edits)
        .FirstOrDefault().Word;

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
