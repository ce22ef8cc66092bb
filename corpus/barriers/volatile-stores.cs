// Outside a loop, volatile stores become store-releases too.
// The Arm64 post describes the change for .NET 7, which still puts a barrier before each of these stores.

//@ source dotnet/runtime#62895, dotnet/runtime#64354

class Progress
{
    volatile int started, finished;

    //@ expect arm64 7->8: gains stlr, loses barrier, bytes 32, instructions 8
    //@ expect arm64 6-7: 2 barriers
    //@ expect arm64 8+: 2 stlr, no barrier
    //@ expect x64 6-11: no barrier, unchanged, bytes 7, instructions 3
    //@ expect arm64 7->8: executed instructions 8->8
    //@ expect x64 7->8: executed instructions 3->3
    //@ run 37
    void Report(int step)
    {
        started = step;
        finished = step;
    }
}
