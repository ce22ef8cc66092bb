// An atomic or is one instruction, in place of a compare-and-swap loop.
// x64 has no such instruction that also returns the old value, so it keeps a shorter loop.

//@ targets 6-11

//@ expect arm64 8->9: gains ldsetal, loses casal, loses loops, bytes 52->20, instructions 13->5
//@ expect arm64 9+: ldsetal
//@ expect x64 8->9: casal in a loop, bytes 46->13, instructions 18->6
//@ expect arm64 8->9: executed instructions 11->5
//@ expect x64 8->9: executed instructions 15->6
//@ run 1, 4
static int Raise(ref int flags, int flag) => Interlocked.Or(ref flags, flag);
