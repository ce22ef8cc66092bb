// Reads at several constant indexes share one test of the length.
// A slow copy keeps the four checks for an array that is too short, so the method grows.

//@ targets 6-11

//@ expect arm64 10->11: gains `cmp w, #3; b.le`, ldp 0->2, bytes 84->120, instructions 21->30
//@ expect x64 10->11: gains `cmp _, 3; jle`, bytes 48->65, instructions 19->27
//@ expect 10+: 4 bounds-checks
//@ expect arm64 10->11: executed instructions 19->12
//@ expect x64 10->11: executed instructions 17->11
//@ run [3, 1, 4, 1]
static int YearTotal(int[] quarters) => quarters[0] + quarters[1] + quarters[2] + quarters[3];
