// An interface call on an array is devirtualised, and then inlined.

//@ targets 6-11

//@ expect 9->10: loses virtual-call, loses call
//@ expect 6-9: virtual-call
//@ expect 10+: no virtual-call
//@ expect arm64 9->10: executed instructions 14->5
//@ expect x64 9->10: executed instructions 8->2
//@ run new int[8]
static int Count(int[] prices) => ((ICollection<int>)prices).Count;
