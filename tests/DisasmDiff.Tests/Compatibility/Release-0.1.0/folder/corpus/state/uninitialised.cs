//@ targets 6-x64, 8-x64, 10.0.12-x64, x64 11, 7-arm64, arm64@neoverse-n1 10
//@ static-constructors off
public static class Limits
{
    public static int Most;

    static Limits() => Most = 40;
}

public static class Lazy
{
    public static readonly object Gate = new();
}

public static class Reader
{
    public static int Most() => Limits.Most;

    public static object Gate() => Lazy.Gate;
}
