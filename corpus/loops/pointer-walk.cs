// A loop over an array steps a pointer, in place of an index that each load must scale.

//@ source dotnet/runtime#105131, dotnet/runtime#105181
//@ targets 6-11

//@ expect arm64 8->9: gains post-index, loses scaled-addressing, loop instructions 5->4, bytes 64->60, instructions 16->15
//@ expect arm64 9+: post-index in a hot loop
//@ expect x64 8->9: loses scaled-addressing, loop instructions 5->4, bytes 29, instructions 14->13
//@ expect arm64 8->9: executed instructions 5011->4011
//@ expect x64 8->9: executed instructions 5009->4009
//@ run Enumerable.Range(0, 1000).ToArray()
static int Total(int[] prices)
{
    int total = 0;
    for (int i = 0; i < prices.Length; i++)
        total += prices[i];
    return total;
}
