// A loop that doesn't use its counter counts down to zero, which needs no compare.

//@ source dotnet/runtime#102261
//@ targets 6-11

//@ expect arm64 8->9: gains `cbnz` in a hot loop, loses `cmp` in a hot loop, bytes 68->64, instructions 17->16
//@ expect x64 8->9: gains `dec; jne`, loses `cmp` in a hot loop, bytes 25->21, instructions 13->11
//@ expect arm64 8->9: executed instructions 6011->5011
//@ expect x64 8->9: executed instructions 5008->4007
//@ run 1000, 1
static int Grow(int years, int size)
{
    for (int year = 0; year < years; year++)
        size = size * 3 + 1;
    return size;
}
