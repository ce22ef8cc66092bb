static class Kernel
{
    static int[] table = new int[64];
    static int calls;

    [MethodImpl(MethodImplOptions.NoInlining)] static void Report(string what, long total) { }

    //@ expect arm64@max 10: call
    static unsafe void Sum(int* p, int n)
    {
        Vector<int> sum = Vector<int>.Zero;
        for (int i = 0; i < n; i += (int)Sve.Count32BitElements())
        {
            sum = Sve.Add(sum, Sve.LoadVector((Vector<int>)Sve.CreateWhileLessThanMask32Bit(i, n), p + i));
            calls += table.Length;
        }

        Report("sum", Sve.AddAcross(sum).ToScalar());
    }
}
