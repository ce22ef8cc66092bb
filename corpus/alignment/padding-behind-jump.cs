// A loop's padding is put behind an earlier jump, where it never runs.

//@ source dotnet/runtime#60787
//@ targets 6-11

//@ expect arm64 6->7: gains `b; nop`, gains aligned loop, bytes 84->96, instructions 21->24
//@ expect x64 6->7: gains `jmp; nop`, bytes 46, instructions 21
//@ expect arm64 6->7: executed instructions 6014->5014
//@ expect x64 6->7: executed instructions 6014->6013
//@ run 1000, 12, new int[4]
static unsafe int Scramble(int count, int seed, int* log)
{
    int hash = 0;
    if (seed > 9)
    {
        log[0] = count;
        log[3] = seed;
    }
    else
    {
        log[1] = seed;
    }

    for (int i = 0; i < count; i++)
        hash += i ^ seed;
    return hash;
}
