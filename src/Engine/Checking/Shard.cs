using System.Globalization;

namespace DisasmDiff.Engine.Checking;

/// <summary>One of several equal parts of a check, counted from 1.</summary>
internal sealed record Shard(int Number, int Count)
{
    public static Shard Parse(string text) =>
        text.Split('/', StringSplitOptions.TrimEntries).Select(ParseCount).ToArray() is [>= 1 and var number, var count]
            && number <= count
            ? new(number, count)
            : throw new DisasmDiffException($"'{text}' is no shard. Write the part and the number of parts, from 1/4 to 4/4.");

    /// <summary>Items are dealt in turn, which spreads a slow topic over the shards.</summary>
    public IEnumerable<T> Of<T>(IEnumerable<T> items) => items.Where((_, index) => index % Count == Number - 1);

    private static int ParseCount(string text) =>
        int.TryParse(text, NumberStyles.None, CultureInfo.InvariantCulture, out var n) ? n : 0;
}
