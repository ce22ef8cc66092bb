// Math.Max is one instruction, in place of branches for NaN and negative zero.
// .NET 8 and 9 lose it again: see regressions/math-max.cs.

//@ source dotnet/runtime#65584
//@ targets 6-11

//@ expect arm64 6->7: gains fmax, bytes 88->20, instructions 22->5
//@ expect x64 6->7: no fmax, bytes 67->63, instructions 24->23
//@ expect arm64 6->7: executed instructions 13->5
//@ expect x64 6->7: executed instructions 15->15
//@ run 37.5, 11.5
static double Higher(double left, double right) => Math.Max(left, right);

//@ expect arm64 6->7: gains fmax, bytes 88->20, instructions 22->5
//@ expect x64 6->7: no fmax, bytes 65->53, instructions 24->21
static float Higher(float left, float right) => Math.Max(left, right);
