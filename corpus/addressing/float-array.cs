// Reading a float array scales the index inside the load.
// The Arm64 post gives 48 to 44 bytes. The shipped .NET 6 is longer than that.

//@ source dotnet/runtime#65468
//@ targets 6-11

//@ expect arm64 6->7: gains scaled-addressing, bytes 56->44, instructions 14->11
//@ expect arm64 7+: scaled-addressing
//@ expect x64 6->7: scaled-addressing, bytes 29->28, instructions 10
//@ expect arm64 6->7: executed instructions 12->9
//@ expect x64 6->7: executed instructions 8->8
//@ run new float[8], 3
static float Weight(float[] weights, int node) => weights[node];
