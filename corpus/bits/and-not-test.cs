// An and-not sets the flags itself, with no compare after it.

//@ source dotnet/runtime#111452
//@ targets 6-11

//@ expect arm64 9->10: gains bics, bytes 28->24, instructions 7->6
//@ expect arm64 10+: bics
//@ expect x64 7-11: unchanged, bytes 12, instructions 4
//@ expect arm64 9->10: executed instructions 7->6
//@ expect x64 9->10: executed instructions 4->4
//@ run 37, 11
static bool IsSubset(int wanted, int granted) => (wanted & ~granted) == 0;
