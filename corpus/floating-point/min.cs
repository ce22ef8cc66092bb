// Math.Min is one instruction, in place of branches for NaN and negative zero.
// .NET 8 and 9 lose it again: see regressions/math-min.cs.

//@ source dotnet/runtime#65584
//@ targets 6-11

//@ expect arm64 6->7: gains fmin, bytes 88->20, instructions 22->5
//@ expect x64 6->7: no fmin, bytes 67->63, instructions 24->23
//@ expect arm64 6->7: executed instructions 12->5
//@ expect x64 6->7: executed instructions 14->13
//@ run 37.5, 11.5
static double Lower(double left, double right) => Math.Min(left, right);

//@ expect arm64 6->7: gains fmin, bytes 88->20, instructions 22->5
//@ expect x64 6->7: no fmin, bytes 65->61, instructions 24->23
static float Lower(float left, float right) => Math.Min(left, right);
