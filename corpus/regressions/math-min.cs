// Math.Min loses its one instruction on Arm64 in .NET 8, and gets it back in .NET 10.

//@ source dotnet/runtime#87641, dotnet/runtime#116804
//@ targets 6-11

//@ expect arm64 7->8: loses fmin, bytes 20->68, instructions 5->17
//@ expect arm64 8-9: no fmin
//@ expect arm64 9->10: gains fmin, bytes 60->20, instructions 15->5
//@ expect arm64 10+: fmin
//@ expect x64 7->8: bytes 63->53, instructions 23->20
//@ expect arm64 7->8: executed instructions 5->12
//@ expect x64 7->8: executed instructions 13->14
//@ run 37.5, 11.5
static double Lower(double left, double right) => Math.Min(left, right);

//@ expect arm64 7->8: loses fmin, bytes 20->60, instructions 5->15
//@ expect arm64 9->10: gains fmin, bytes 60->20, instructions 15->5
static float Lower(float left, float right) => Math.Min(left, right);
