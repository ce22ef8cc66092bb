//@ targets 6-x64, 8-x64, 10.0.12-x64, x64 11, 7-arm64, arm64@neoverse-n1 10
public static class PerThread
{
    [ThreadStatic] private static int depth;
    [ThreadStatic] private static object owner;

    public static int Enter() => ++depth;

    public static object Owner() => owner;
}
