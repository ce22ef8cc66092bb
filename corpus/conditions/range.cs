// A test that a value lies between zero and a limit is one unsigned compare.

//@ targets 6-11

//@ expect arm64 9->10: `cmp` 2->1, loses csel, bytes 32->24, instructions 8->6
//@ expect x64 9->10: `cmp|test` 2->1, bytes 17->10, instructions 7->4
//@ expect 10+: 1 `cmp`
//@ expect arm64 9->10: executed instructions 8->6
//@ expect x64 9->10: executed instructions 7->4
//@ run 42
static bool IsPercentile(int rank) => rank >= 0 && rank < 100;
