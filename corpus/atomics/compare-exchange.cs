// With LSE atomics, a compare-and-swap is one instruction and not a retry loop.
// The CPU decides, not the version: .NET 6 already uses it on Linux.

//@ source dotnet/runtime#70600

//@ expect arm64@armv8.0->neoverse-n1 6+: gains casal, loses exclusive-loop, loses barrier, bytes 44->24, instructions 11->6
//@ expect x64 6-11: casal, unchanged, bytes 7, instructions 3
//@ expect arm64@armv8.0->neoverse-n1 10: executed instructions 11->6
//@ run 0, 7, 0
static int Claim(ref int owner, int self, int nobody) => Interlocked.CompareExchange(ref owner, self, nobody);
