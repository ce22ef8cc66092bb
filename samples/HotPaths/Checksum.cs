namespace HotPaths;

public static class Checksum
{
    public static int Sum(ReadOnlySpan<int> values)
    {
        var total = 0;
        for (var i = 0; i < values.Length; i++)
            total += values[i];
        return total;
    }

    public static int Walk(ReadOnlySpan<int> next)
    {
        var steps = 0;
        for (var at = 0; at >= 0; at = next[at])
            steps++;
        return steps;
    }

    public static int Mix(int hash, int prime, int value) => hash * prime + value;

    public static int First(int[] values) => values[0];
}
