// On x64, a remainder by an array's length indexes it with no bounds check. Arm64 keeps the check.

//@ targets 6-11

//@ expect x64 7->8: loses bounds-check, bytes 31->16, instructions 13->7
//@ expect x64 8+: no bounds-check
//@ expect arm64 6+: bounds-check
//@ expect arm64 7->8: changed, bytes 68, instructions 17
//@ expect x64 7->8: executed instructions 11->7
//@ expect arm64 7->8: executed instructions 14->14
//@ run new int[7], 100
static int Head(int[] buckets, uint hash) => buckets[hash % (uint)buckets.Length];
