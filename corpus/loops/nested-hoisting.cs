// A value that depends only on outer counters is hoisted through several loops, not only out of the innermost.

//@ source dotnet/runtime#68061
//@ targets 6-11

//@ expect arm64 6->7: `lsl` at depth 3 6->1, bytes 172->160, instructions 43->40
//@ expect x64 6->7: fewer `shl` at depth 3, bytes 122->130, instructions 49->50
//@ expect arm64 6->7: executed instructions 2845443->2596320
//@ expect x64 6->7: executed instructions 2696809->2588010
static int Checksum()
{
    int sum = 0;
    for (int page = 0; page < 21; page++)
    for (int block = 0; block < 21; block++)
    for (int row = 0; row < 21; row++)
    for (int cell = 0; cell < 21; cell++)
    {
        sum += (page << 14) + (page << 9) + (block << 8) + (page << 7) + (block << 4)
            + ((page + block + row) << 3) + page + block + row + cell;
    }
    return sum;
}
