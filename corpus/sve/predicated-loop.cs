// With SVE, a predicate switches off the lanes past the end, so one loop of four lanes sums any length.

//@ run Enumerable.Range(0, 1001).ToArray()
//@ expect arm64@graviton2->graviton4 10: gains predicated-loop, gains vector-reduce
//@ expect arm64@graviton4 10+: 1 predicated-loop, `ld1w {z.s}, p/z, mem`
//@ expect arm64 10+: no scalable-vector
//@ expect x64 10+: no vector
//@ expect arm64@graviton2->graviton4 10: fewer executed instructions
static unsafe long Sum(int[] values)
{
    long total = 0;
    if (!Sve.IsSupported)
    {
        foreach (int value in values)
            total += value;
        return total;
    }

    Vector<int> sums = Vector<int>.Zero;
    fixed (int* start = values)
    {
        for (int i = 0; i < values.Length; i += (int)Sve.Count32BitElements())
        {
#if NET11_0_OR_GREATER
            Vector<int> lanes = Sve.CreateWhileLessThanMaskInt32(i, values.Length);
#else
            var lanes = (Vector<int>)Sve.CreateWhileLessThanMask32Bit(i, values.Length);
#endif
            sums = Sve.Add(sums, Sve.LoadVector(lanes, start + i));
        }
    }

    return Sve.AddAcross(sums).ToScalar();
}
