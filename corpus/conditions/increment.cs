// A choice between two neighbouring values is a conditional increment.

//@ source dotnet/runtime#82031
//@ targets 6-11

//@ expect arm64 7->8: gains cinc, bytes 40->28, instructions 10->7
//@ expect arm64 8+: cinc
//@ expect x64 7->8: gains csel, bytes 17, instructions 6->5
//@ expect arm64 7->8: executed instructions 7->7
//@ expect x64 7->8: executed instructions 4->5
//@ run 12
static int FieldWidth(int number) => number > 9 ? 6 : 5;

// With a variable in place of the constants, it has to wait for .NET 9.
//@ expect arm64 8->9: gains cinc, bytes 28->24, instructions 7->6
//@ expect x64 8-11: unchanged, bytes 10, instructions 4
static int Carry(int digit, int tens) => digit > 9 ? tens + 1 : tens;
