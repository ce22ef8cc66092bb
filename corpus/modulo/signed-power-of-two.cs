// A signed remainder by a power of two is two masks and a conditional negation.

//@ source dotnet/runtime#66407
//@ targets 6-11

//@ expect arm64 6->7: gains negs, gains csneg, bytes 52->32, instructions 13->8
//@ expect arm64 7+: negs, csneg
//@ expect x64 6-7: unchanged, bytes 18, instructions 8
//@ expect arm64 6->7: executed instructions 10->8
//@ expect x64 6->7: executed instructions 8->8
//@ run 37
static int BitInByte(int position) => position % 8;
