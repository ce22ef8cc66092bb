// Comparing a long with an int widens the int inside the compare.

//@ source dotnet/runtime#112944
//@ targets 6-11

//@ expect arm64 9->10: gains `cmp x, w, sxtw`, loses `sxtw`, bytes 28->24, instructions 7->6
//@ expect arm64 10+: extended-operand
//@ expect x64 6-11: unchanged, bytes 13, instructions 5
//@ expect arm64 9->10: executed instructions 7->6
//@ expect x64 9->10: executed instructions 5->5
//@ run 37, 11
static bool IsComplete(long received, int length) => received == length;
