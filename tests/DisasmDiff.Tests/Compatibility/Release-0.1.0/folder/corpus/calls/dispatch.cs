//@ targets 6-x64, 8-x64, 10.0.12-x64, x64 11, 7-arm64, arm64@neoverse-n1 10
public interface IPriced { int Price(); }

public abstract class Item
{
    public abstract int Weight();

    public virtual int Count => 1;
}

public static class Till
{
    public static int Virtual(Item item) => item.Weight() + item.Count;

    public static int VirtualTail(Item item) => item.Weight();

    public static int Interface(IPriced priced) => priced.Price() + 1;

    public static int Hash(object value) => value.GetHashCode() + 1;

    public static string Text(ReadOnlySpan<char> text) => new string(text);
}
