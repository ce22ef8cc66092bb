// Rounding half away from zero is one instruction, in place of a call.
// The Arm64 post gives 24 to 20 bytes. .NET 7 adds a needless fmov, and .NET 8 reaches 20.

//@ source dotnet/runtime#64016
//@ targets 6-11

//@ expect arm64 6->7: gains round, loses call, bytes 24, instructions 6
//@ expect arm64 7->8: loses `fmov`, bytes 24->20, instructions 6->5
//@ expect arm64 7+: round, no call
//@ expect x64 6->7: call, bytes 15->16, instructions 4
//@ expect x64 7->8: gains round, loses call, bytes 16->38, instructions 4->8
//@ expect arm64 6->7: executed instructions 90->6
//@ expect x64 6->7: executed instructions 90->90
//@ run 37.5
static double Nearest(double amount) => Math.Round(amount, MidpointRounding.AwayFromZero);
