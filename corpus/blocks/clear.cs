// A 64-byte struct is cleared with vector registers, 32 bytes at a time.

//@ source dotnet/runtime#61030, dotnet/runtime#63422, dotnet/runtime#68085
//@ targets 6-11

unsafe struct CacheLine
{
    fixed long words[8];

    //@ expect arm64 6->7: `stp zr, zr, mem` 4->0, vector-pair 0->2, bytes 32->28, instructions 8->7
    //@ expect arm64 7+: 2 vector-pair
    //@ expect x64 6->7: vector-move, bytes 27->17, instructions 7->5
    //@ expect arm64 6->7: executed instructions 8->7
    //@ expect x64 6->7: executed instructions 7->5
    //@ run default
    static void Clear(ref CacheLine line) => line = default;
}
