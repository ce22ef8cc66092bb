// A multiply and an add are one instruction.

//@ source dotnet/runtime#61037

//@ expect arm64 6->7: gains madd, loses unfused-multiply, bytes 24->20, instructions 6->5
//@ expect arm64 7+: madd
//@ expect x64 6-11: unchanged, bytes 8, instructions 4
//@ expect arm64 6->7: executed instructions 6->5
//@ expect x64 6->7: executed instructions 4->4
//@ run 37, 11, 500
static int CellIndex(int row, int width, int column) => row * width + column;
