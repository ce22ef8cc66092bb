// A small stackalloc is zeroed by a run of stores, in place of a loop. The code is longer for it.

//@ source dotnet/runtime#64481
//@ targets 6-11

//@ expect arm64 6->7: loses loops, `stp zr, zr, ...` 1->6, bytes 88->112, instructions 22->28
//@ expect arm64 7+: no loops
//@ expect x64 6->7: bytes 63->64, instructions 18
//@ expect arm64 6->7: executed instructions 40->31
//@ expect x64 6->7: executed instructions 38->38
static unsafe void Format()
{
    byte* buffer = stackalloc byte[96];
    Fill(buffer);
}

[MethodImpl(MethodImplOptions.NoInlining)]
static unsafe void Fill(byte* buffer) { }
