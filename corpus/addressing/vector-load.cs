// A vector load adds its own offset to the pointer.
// x64 has no AdvSimd, so there the method only throws.

//@ source dotnet/runtime#67490

//@ expect arm64 6->7: gains `ldr q, [x, x]`, loses `ld1`, bytes 40->28, instructions 10->7
//@ expect arm64 7+: 2 `ldr q, [x, x]`
//@ expect x64 6-11: no vector-move
//@ expect arm64 6->7: executed instructions 10->7
//@ run new byte[32], new byte[32], 16
static unsafe Vector128<byte> Mix(byte* left, byte* right, nuint offset) =>
    AdvSimd.Add(AdvSimd.LoadVector128(left + offset), AdvSimd.LoadVector128(right + offset));
