// A comparison with a negated value is one instruction.

//@ source dotnet/runtime#84667
//@ targets 6-11

//@ expect arm64 7->8: gains cmn, bytes 28->24, instructions 7->6
//@ expect arm64 8+: cmn
//@ expect x64 6-11: unchanged, bytes 13, instructions 6
//@ expect arm64 7->8: executed instructions 7->6
//@ expect x64 7->8: executed instructions 6->6
//@ run 37, 11
static bool Cancels(int credit, int debit) => credit == -debit;
