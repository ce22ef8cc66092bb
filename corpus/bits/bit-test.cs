// On x64, one instruction tests a bit whose position varies.

//@ source dotnet/coreclr#13626

//@ expect x64 6+: bit-test, instructions 4, bytes <= 10
//@ expect arm64 6+: `lsl`, `tst`, bytes 32, instructions 8
//@ expect arm64 10: executed instructions 8
//@ expect x64 10: executed instructions 4
//@ run 10, 3
static bool Contains(int set, int member) => (set & (1 << member)) != 0;
