// On x64, a cast from double to int grows in .NET 9, where it begins to saturate. .NET 10 wins half of that back.

//@ targets 6-11

//@ expect x64 8->9: bytes 8->58, instructions 3->12
//@ expect x64 9->10: bytes 58->30, instructions 12->7
//@ expect x64 6-8: bytes 8, instructions 3
//@ expect arm64 6-11: unchanged, bytes 20, instructions 5
//@ expect x64 8->9: executed instructions 3->12
//@ expect arm64 8->9: executed instructions 5->5
//@ run 37.5
static int Truncate(double amount) => (int)amount;
