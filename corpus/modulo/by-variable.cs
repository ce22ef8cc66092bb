// A remainder by a variable is a divide and one multiply-subtract.

//@ source dotnet/runtime#66621

//@ expect arm64 6->7: gains msub, loses unfused-multiply, bytes 68->64, instructions 17->16
//@ expect arm64 7+: msub, division
//@ expect x64 6-11: division, unchanged, bytes 8, instructions 5
//@ expect arm64 6->7: executed instructions 11->10
//@ expect x64 6->7: executed instructions 5->5
//@ run 37, 11
static int Wrap(int position, int length) => position % length;
