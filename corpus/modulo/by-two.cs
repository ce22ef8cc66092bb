// A signed remainder by two is a mask and a conditional negation.

//@ source dotnet/runtime#70599
//@ targets 6-11

//@ expect arm64 6->7: gains csneg, bytes 48->28, instructions 12->7
//@ expect arm64 7+: csneg
//@ expect x64 6-7: unchanged, bytes 15, instructions 7
//@ expect arm64 6->7: executed instructions 9->7
//@ expect x64 6->7: executed instructions 7->7
//@ run 37
static int Parity(int number) => number % 2;
