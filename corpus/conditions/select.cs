// A choice between two values is a conditional select, in place of a branch.
// The Arm64 post describes it with .NET 7, which still branches here.

//@ source dotnet/runtime#73472, dotnet/runtime#81267

//@ expect arm64 7->8: gains csel, bytes 36->24, instructions 9->6
//@ expect x64 7->8: gains csel, bytes 10->8, instructions 6->4
//@ expect 6-7: no csel
//@ expect 8+: csel
//@ expect arm64 7->8: executed instructions 6->6
//@ expect x64 7->8: executed instructions 4->4
//@ run 37, 11
static int Larger(int left, int right) => left > right ? left : right;
