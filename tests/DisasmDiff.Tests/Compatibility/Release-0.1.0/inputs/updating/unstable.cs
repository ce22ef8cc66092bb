//@ targets 10-x64
public static class Dice
{
    private static readonly int Seed = Random.Shared.Next();

    public static int Roll() => Seed;
}
