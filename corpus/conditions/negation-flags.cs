// A negation sets the flags itself, with no compare after it.

//@ source dotnet/runtime#112235
//@ targets 6-11

//@ expect arm64 9->10: gains negs, loses `cmp`, bytes 36->32, instructions 9->8
//@ expect arm64 10+: negs
//@ expect x64 8-10: unchanged, bytes 21, instructions 7
//@ expect arm64 9->10: executed instructions 9->8
//@ expect x64 9->10: executed instructions 7->7
//@ run 37
static int Direction(int bits) => -(bits >> 3) != 0 ? 1 : -1;
