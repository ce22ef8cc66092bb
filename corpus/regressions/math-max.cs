// Math.Max loses its one instruction on Arm64 in .NET 8, and gets it back in .NET 10.

//@ source dotnet/runtime#87641, dotnet/runtime#116804
//@ targets 6-11

//@ expect arm64 7->8: loses fmax, bytes 20->64, instructions 5->16
//@ expect arm64 8-9: no fmax
//@ expect arm64@armv8.0 8-9: no fmax
//@ expect arm64@max 8-9: no fmax
//@ expect arm64 9->10: gains fmax, bytes 60->20, instructions 15->5
//@ expect arm64 10+: fmax
//@ expect x64 7->8: bytes 63->49, instructions 23->19
//@ expect arm64 7->8: executed instructions 5->11
//@ expect x64 7->8: executed instructions 15->13
//@ run 37.5, 11.5
static double Higher(double left, double right) => Math.Max(left, right);

//@ expect arm64 7->8: loses fmax, bytes 20->60, instructions 5->15
//@ expect arm64 9->10: gains fmax, bytes 60->20, instructions 15->5
static float Higher(float left, float right) => Math.Max(left, right);
