// A 32-bit load already clears the upper half of its register, so no move follows it.

//@ source dotnet/runtime#62630

//@ expect arm64 6->7: loses `mov w, w`, bytes 24->20, instructions 6->5
//@ expect arm64 7+: no `mov w, w`
//@ expect x64 6-11: unchanged, bytes 3, instructions 2
//@ expect arm64 6->7: executed instructions 6->5
//@ expect x64 6->7: executed instructions 2->2
//@ run 7
static ulong Unsigned(ref uint length) => length;

// The signed form has to wait for .NET 8.
//@ expect arm64 7->8: gains `ldrsw`, bytes 24->20, instructions 6->5
//@ expect x64 7->8: gains `movsxd _, mem`, bytes 5->4, instructions 3->2
static long Signed(ref int offset) => offset;
