// On x64, a chain of comparisons with small constants becomes one test in a bit mask.

//@ targets 6-11

//@ expect x64 8->9: gains bit-test, bytes 36->37, instructions 16->15
//@ expect arm64 8-9: unchanged, bytes 44, instructions 11
//@ expect x64 8->9: executed instructions 11->10
//@ expect arm64 8->9: executed instructions 11->11
//@ run 9
static bool IsHoliday(int day) => day == 1 || day == 5 || day == 9 || day == 20;

// The same test as a pattern has to wait for .NET 10.
//@ expect x64 9->10: gains bit-test, bytes 55->41, instructions 19->16
//@ expect arm64 9->10: loses `br`, bytes 76->64, instructions 19->16
static bool IsBlank(char letter) => letter is ' ' or '\t' or '\r' or '\n';
