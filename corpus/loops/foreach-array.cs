// In a loop over an array, the offset of the first element is added once, before the loop.
// The Arm64 post gives 64 to 60 bytes. The shipped runtimes give other sizes.

//@ source dotnet/runtime#61293
//@ targets 6-11

//@ expect arm64 6->7: gains `add x, x, #16` outside loops, loop instructions 10->5, bytes 80->64, instructions 20->16
//@ expect arm64 6+: no bounds-check
//@ expect x64 6->7: bytes 32->29, instructions 15->14
//@ expect arm64 6->7: executed instructions 10010->5011
//@ expect x64 6->7: executed instructions 6009->5009
//@ run Enumerable.Range(0, 1000).ToArray()
static int Total(int[] prices)
{
    int total = 0;
    foreach (int price in prices)
        total += price;
    return total;
}
