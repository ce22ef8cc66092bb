// Two barriers in a row become one.

//@ source dotnet/runtime#60219

//@ expect arm64 6->7: barrier 2->1, bytes 24->20, instructions 6->5
//@ expect arm64 7+: 1 barrier
//@ expect x64 6-11: 2 barriers, unchanged, bytes 11, instructions 3
//@ expect arm64 6->7: executed instructions 6->5
//@ expect x64 6->7: executed instructions 3->3
static void Fence()
{
    Interlocked.MemoryBarrier();
    Interlocked.MemoryBarrier();
}
