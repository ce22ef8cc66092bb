//@ targets 6-x64, 8-x64, 10.0.12-x64, x64 11, 7-arm64, arm64@neoverse-n1 10
public static class Waiting
{
    public static int First() => 1;

    public static async Task<int> Doubled(Task<int> task) => await task * 2;
}
