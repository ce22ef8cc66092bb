// With LSE atomics, an atomic exchange is one instruction and not a retry loop.

//@ source dotnet/runtime#70600

//@ expect arm64@armv8.0->neoverse-n1 6+: gains swpal, loses exclusive-loop, loses barrier, bytes 36->20, instructions 9->5
//@ expect x64 6-11: swpal, unchanged, bytes 5, instructions 3
//@ expect arm64@armv8.0->neoverse-n1 10: executed instructions 9->5
//@ run 1, 2
static int Replace(ref int current, int next) => Interlocked.Exchange(ref current, next);
