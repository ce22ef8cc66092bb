//@ targets 6-x64, 8-x64, 10.0.12-x64, x64 11, 7-arm64, arm64@neoverse-n1 10
public static class Generics
{
    //@ instantiate int, string
    public static T[] Make<T>(int length) => new T[length];

    //@ instantiate string
    public static bool IsList<T>(object value) => value is List<T>;
}

//@ instantiate string
public class Box<T>
{
    public object Copy() => new Box<T[]>();
}
