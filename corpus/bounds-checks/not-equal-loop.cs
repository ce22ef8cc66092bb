// A loop that runs until its index equals the length needs no bounds check.

//@ targets 6-11

//@ expect arm64 10->11: loses bounds-check, bytes 80->64, instructions 20->16
//@ expect x64 10->11: loses bounds-check, bytes 37->27, instructions 17->13
//@ expect arm64 10->11: executed instructions 7011->5011
//@ expect x64 10->11: executed instructions 6009->4009
//@ run Enumerable.Range(0, 1000).ToArray()
static int Total(int[] prices)
{
    int total = 0;
    for (int i = 0; i != prices.Length; i++)
        total += prices[i];
    return total;
}
