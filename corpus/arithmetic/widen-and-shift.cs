// Widening a value and shifting it left are one instruction.

//@ source dotnet/runtime#61045

//@ expect arm64 6->7: gains ubfiz, bytes 24->20, instructions 6->5
//@ expect arm64 7+: ubfiz
//@ expect x64 6-11: unchanged, bytes 7, instructions 3
//@ expect arm64 6->7: executed instructions 6->5
//@ expect x64 6->7: executed instructions 3->3
//@ run 37
static ulong BitsIn(uint bytes) => (ulong)bytes << 3;
