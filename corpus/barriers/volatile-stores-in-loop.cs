// Volatile stores in a loop become store-releases, with no barrier.
// The method grows, because .NET 7 also pads the loop to align it.

//@ source dotnet/runtime#62895, dotnet/runtime#64354

class Progress
{
    volatile int started, finished;

    //@ expect arm64 6->7: gains stlr, loses barrier, gains padding, bytes 52->60, instructions 13->15
    //@ expect arm64 7+: 2 stlr in a hot loop, no barrier
    //@ expect x64 6-11: no barrier, unchanged, bytes 23, instructions 10
    //@ expect arm64 6->7: executed instructions 4005->2510
    //@ expect x64 6->7: executed instructions 2505->2505
    void Run()
    {
        for (int step = 0; step < 500; step++)
        {
            started = step;
            finished = step;
        }
    }
}
