//@ targets 6-x64, 8-x64, 10.0.12-x64, x64 11, 7-arm64, arm64@neoverse-n1 10
public static class Lambdas
{
    public static int Local(int a)
    {
        return Step(a) + 1;

        [System.Runtime.CompilerServices.MethodImpl(System.Runtime.CompilerServices.MethodImplOptions.NoInlining)]
        static int Step(int b) => b * 3;
    }

    public static Func<int, int> Cached() => static a => a * 2;

    public static Func<int, int> Closure(int step) => a => a + step;

    public static object Both(string name)
    {
        Func<IComparable> length = () => name.Length;
        Action<IComparable> print = _ => GC.KeepAlive(name);
        return Tuple.Create<object, object>(length, print);
    }
}
