// Adding an int to a long widens it inside the add.

//@ source dotnet/runtime#61549

//@ expect arm64 6->7: gains extended-operand, bytes 24->20, instructions 6->5
//@ expect arm64 7+: extended-operand
//@ expect x64 6-11: unchanged, bytes 7, instructions 3
//@ expect arm64 6->7: executed instructions 6->5
//@ expect x64 6->7: executed instructions 3->3
//@ run 37, 11
static long Advance(long position, int count) => position + count;
