// A foreach over an array that is seen as IEnumerable<int> makes no interface calls, and allocates no enumerator.

//@ targets 6-11

//@ expect arm64 9->10: loses call, bytes 188->104, instructions 47->26
//@ expect x64 9->10: loses call, bytes 151->42, instructions 44->19
//@ expect 10+: no call
//@ expect arm64 9->10: executed instructions 34057->8011
//@ expect x64 9->10: executed instructions 30051->7009
//@ run Enumerable.Range(0, 1000).ToArray()
static int Total(int[] prices)
{
    int total = 0;
    foreach (int price in (IEnumerable<int>)prices)
        total += price;
    return total;
}
