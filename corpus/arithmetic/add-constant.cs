// A small constant is an operand of the add, and takes no register.
// .NET 6 spends the extra mov only on a CPU with LSE atomics.

//@ source dotnet/runtime#61035

//@ expect arm64 6->7: gains `add w, w, #1`, bytes 24->20, instructions 6->5
//@ expect arm64 7+: `add w, w, #1`
//@ expect arm64@armv8.0 6+: `add w, w, #1`, bytes 20
//@ expect x64 6-11: unchanged, bytes 4, instructions 2
//@ expect arm64 6->7: executed instructions 6->5
//@ expect x64 6->7: executed instructions 2->2
//@ run 37
static int Next(int number) => number + 1;
