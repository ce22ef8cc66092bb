// With LSE atomics, an atomic add is one instruction and not a retry loop.

//@ source dotnet/runtime#70600

//@ expect arm64@armv8.0->neoverse-n1 6+: gains ldaddal, loses exclusive-loop, loses barrier, bytes 40->24, instructions 10->6
//@ expect x64 6-11: ldaddal, unchanged, bytes 9, instructions 4
//@ expect arm64@armv8.0->neoverse-n1 10: executed instructions 10->6
//@ run 10, 5
static int Deposit(ref int balance, int amount) => Interlocked.Add(ref balance, amount);
