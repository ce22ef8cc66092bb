//@ targets 6-x64, 8-x64, 10.0.12-x64, x64 11, 7-arm64, arm64@neoverse-n1 10
public static class Counters
{
    private static readonly int Step = Math.Max(3, 2);
    private static int hits;
    private static long total;

    public static void Hit()
    {
        hits++;
        total += Step;
    }
}
