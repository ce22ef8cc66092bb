// Without LSE atomics, the body of an atomic or's retry loop is emitted twice from .NET 10.

//@ targets 6-11

//@ expect arm64@armv8.0 9->10: exclusive-loop 1->2, bytes 68->104, instructions 17->26
//@ expect arm64 9-11: unchanged, bytes 20, instructions 5
//@ expect x64 9-11: unchanged, bytes 13, instructions 6
//@ expect arm64@armv8.0 9->10: executed instructions 16->15
//@ expect x64 9->10: executed instructions 6->6
//@ run 1, 4
static int Raise(ref int flags, int flag) => Interlocked.Or(ref flags, flag);
