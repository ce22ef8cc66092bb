// SVE and AVX2 look up a vector of indexes with one instruction, where Neon needs a load for each lane.

//@ run [10, 20, 30, 40], Vector128.Create(3, 2, 1, 0)
//@ expect arm64@graviton2->graviton4 10: gains gather
//@ expect arm64@graviton4 10+: `ld1w {z.s}, p/z, [x, z.s, sxtw #2]`
//@ expect arm64 10+: no gather
//@ expect x64 10+: 1 gather
//@ expect arm64@graviton2->graviton4 10: fewer executed instructions
static unsafe Vector128<int> LookUp(int[] table, Vector128<int> at)
{
    fixed (int* start = table)
    {
        if (Sve.IsSupported)
            return Sve.GatherVector(Sve.CreateTrueMaskInt32(), start, at.AsVector()).AsVector128();
        if (Avx2.IsSupported)
            return Avx2.GatherVector128(start, at, sizeof(int));
        return Vector128.Create(start[at[0]], start[at[1]], start[at[2]], start[at[3]]);
    }
}
