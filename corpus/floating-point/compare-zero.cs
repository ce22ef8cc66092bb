// A comparison with zero needs no register to hold the zero.

//@ source dotnet/runtime#61617
//@ targets 6-11

//@ expect arm64 6->7: gains compare-zero, loses `movi`, bytes 28->24, instructions 7->6
//@ expect arm64 7+: compare-zero
//@ expect x64 6->7: bytes 18->17, instructions 6
//@ expect arm64 6->7: executed instructions 7->6
//@ expect x64 6->7: executed instructions 6->6
//@ run 37.5
static bool InCredit(double balance) => balance > 0;
