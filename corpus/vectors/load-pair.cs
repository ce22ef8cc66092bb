// One instruction loads two vectors.
// The API is new in .NET 7, which still passes the pair through the stack. x64 has no AdvSimd, so there it only throws.

//@ source dotnet/runtime#64864
//@ targets 7+

//@ expect arm64 7+: vector-pair
//@ expect arm64 7->8: loses `str q, ...`, bytes 40->24, instructions 10->6
//@ expect x64 7+: no vector-move
//@ expect arm64 7: executed instructions 10
//@ run new int[8]
static unsafe Vector128<int> AddHalves(int* eight)
{
    var (low, high) = AdvSimd.Arm64.LoadPairVector128(eight);
    return low + high;
}
