// A volatile read uses the weaker load-acquire of RCpc, where the CPU has it.
// The Arm64 post describes the change for .NET 7, which fails to detect the feature on Linux.

//@ source dotnet/runtime#67384, dotnet/runtime#89991

//@ expect arm64 7->8: gains ldapr, loses ldar, bytes 20, instructions 5
//@ expect arm64 6-7: ldar
//@ expect arm64 8+: ldapr
//@ expect arm64@armv8.0 6+: ldar, no ldapr
//@ expect x64 6-11: unchanged, bytes 3, instructions 2
//@ expect arm64 7->8: executed instructions 5->5
//@ expect x64 7->8: executed instructions 2->2
//@ run 1
static int Poll(ref int state) => Volatile.Read(ref state);
