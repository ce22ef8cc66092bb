// Indexing a byte pointer widens the index inside the load.

//@ source dotnet/runtime#66902

//@ expect arm64 6->7: gains extended-addressing, bytes 24->20, instructions 6->5
//@ expect arm64 7+: extended-addressing
//@ expect x64 6-11: unchanged, bytes 8, instructions 3
//@ expect arm64 6->7: executed instructions 6->5
//@ expect x64 6->7: executed instructions 3->3
//@ run new byte[8], 3
static unsafe byte Pixel(byte* row, int column) => row[column];
