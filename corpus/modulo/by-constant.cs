// A remainder by a constant ends in one multiply-subtract.

//@ source dotnet/runtime#66621

//@ expect arm64 6->7: gains msub, bytes 72->52, instructions 18->13
//@ expect arm64 7+: msub, no division
//@ expect x64 6-11: no division, unchanged, bytes 29, instructions 12
//@ expect arm64 6->7: executed instructions 15->13
//@ expect x64 6->7: executed instructions 12->12
//@ run 37
static int Hole(int played) => played % 18;
