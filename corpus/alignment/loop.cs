// A small hot loop is padded so that it starts on a 32-byte boundary.

//@ source dotnet/runtime#60135
//@ targets 6-11

//@ expect arm64 6->7: gains padding, gains aligned loop, bytes 60->64, instructions 15->16
//@ expect x64 6-7: unchanged, bytes 26, instructions 14
//@ expect arm64 6->7: executed instructions 6009->5011
//@ expect x64 6->7: executed instructions 6008->6008
//@ run 1000
static int Scramble(int count)
{
    int hash = 0;
    for (int i = 0; i < count; i++)
        hash += i ^ count;
    return hash;
}
