// A multiply and a subtract are one instruction.

//@ source dotnet/runtime#61037

//@ expect arm64 6->7: gains msub, loses unfused-multiply, bytes 24->20, instructions 6->5
//@ expect arm64 7+: msub
//@ expect x64 6-11: unchanged, bytes 8, instructions 4
//@ expect arm64 6->7: executed instructions 6->5
//@ expect x64 6->7: executed instructions 4->4
//@ run 37, 11, 500
static int Change(int price, int count, int paid) => paid - price * count;
