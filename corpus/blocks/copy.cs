// A 64-byte block is copied through vector registers, 32 bytes at a time.

//@ source dotnet/runtime#61030, dotnet/runtime#63422, dotnet/runtime#68085

unsafe struct CacheLine
{
    fixed long words[8];

    //@ expect arm64 6->7: vector-pair 0->4, bytes 48->32, instructions 12->8
    //@ expect arm64 7+: 4 vector-pair
    //@ expect x64 6->7: vector-move, bytes 42->22, instructions 10->6
    //@ expect arm64 6->7: executed instructions 12->8
    //@ expect x64 6->7: executed instructions 10->6
    //@ run default, default
    static void Assign(ref CacheLine target, ref CacheLine source) => target = source;

    //@ expect arm64 6->7: vector-pair 0->4, bytes 48->32, instructions 12->8
    //@ expect 6+: same code as Assign
    static void CopyBytes(byte* target, byte* source) => Unsafe.CopyBlock(target, source, 64);
}
