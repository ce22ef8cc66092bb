// Incrementing a volatile field takes a load-acquire and a store-release, in place of two barriers.
// The Arm64 post gives 36 to 32 bytes, as on a CPU without LSE atomics. With them, .NET 6 spends a mov on the constant.

//@ source dotnet/runtime#60219

class Counter
{
    volatile int hits;

    //@ expect arm64 6->7: gains ldar, gains stlr, barrier 2->0, bytes 40->32, instructions 10->8
    //@ expect arm64@armv8.0 6->7: gains ldar, gains stlr, bytes 36->32, instructions 9->8
    //@ expect arm64 7+: stlr, no barrier
    //@ expect x64 6-11: no barrier, unchanged, bytes 4, instructions 2
    //@ expect arm64 6->7: executed instructions 10->8
    //@ expect x64 6->7: executed instructions 2->2
    void Hit() => hits++;
}
