// On a CPU with RCpc2, a volatile write adds the field's offset itself.

//@ source dotnet/runtime#91553

class Progress
{
    volatile int started, finished;

    //@ expect arm64@max 8->9: stlur 0->2, loses stlr, bytes 32->24, instructions 8->6
    //@ expect arm64@max 9+: 2 stlur
    //@ expect arm64 6+: no stlur
    //@ expect x64 6-11: unchanged, bytes 7, instructions 3
    //@ expect arm64@max 8->9: executed instructions 8->6
    //@ expect x64 8->9: executed instructions 3->3
    //@ run 37
    void Report(int step)
    {
        started = step;
        finished = step;
    }
}
