// A vector comparison with zero needs no register to hold the zero.
// x64 has no AdvSimd, so there the methods only throw.

//@ source dotnet/runtime#62933, dotnet/runtime#63821, dotnet/runtime#64783

//@ expect arm64 6->7: gains compare-zero, loses `movi`, bytes 28->20, instructions 7->5
//@ expect arm64 7+: `cmeq v, v, #0`
//@ expect x64 6-11: no vector-compare
//@ expect arm64 6->7: executed instructions 7->5
//@ run Vector128.Create(0, 1, 0, 2)
static Vector128<int> Empty(Vector128<int> counts) => AdvSimd.CompareEqual(counts, Vector128<int>.Zero);

//@ expect arm64 6->7: gains compare-zero, loses `movi`, bytes 28->20, instructions 7->5
//@ expect arm64 7+: `fcmgt v, v, #0.0`
static Vector128<float> Rising(Vector128<float> slopes) => AdvSimd.CompareGreaterThan(slopes, Vector128<float>.Zero);

//@ expect arm64 6->7: gains compare-zero, loses `movi`, bytes 28->20, instructions 7->5
//@ expect arm64 7+: `cmge v, v, #0`
static Vector128<int> Valid(Vector128<int> indexes) => AdvSimd.CompareGreaterThanOrEqual(indexes, Vector128<int>.Zero);
