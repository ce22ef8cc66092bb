public static class Cart
{
    public static int Total(int[] prices, int count)
    {
        var total = 0;
        for (var i = 0; i < count; i++)
            total += prices[i];
        return total;
    }

    public static int Larger(int a, int b) => a > b ? a : b;

    public static int Bucket(int[] buckets, uint hash) => buckets[hash % (uint)buckets.Length];

    public static int Rate() => Tax.Rate;

#if NET8_0_OR_GREATER
    public static int Added() => 1;
#else
    public static int Removed() => 2;
#endif
}

public static class Tax
{
    public static readonly int Rate;

    static Tax() => throw new InvalidOperationException();
}

public abstract class Item
{
    public abstract int Price();
}
