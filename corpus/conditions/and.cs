// Two comparisons joined by & become a compare and a conditional compare.

//@ source dotnet/runtime#71616
//@ targets 6-11

//@ expect arm64 6->7: gains ccmp, `cset` 2->1, bytes 36->28, instructions 9->7
//@ expect arm64 7+: ccmp
//@ expect x64 6->7: bytes 22->19, instructions 8
//@ expect arm64 6->7: executed instructions 9->7
//@ expect x64 6->7: executed instructions 8->8
//@ run 0, 5
static bool IsTarget(int row, int column) => row == 0 & column == 5;

// With a negated flag in place of one comparison, it has to wait for .NET 8.
//@ expect arm64 7->8: gains ccmp, bytes 36->28, instructions 9->7
//@ expect x64 7->8: bytes 20->19, instructions 8
static bool IsDue(bool paused, int day) => !paused & day == 5;
