// Two neighbouring fields are written by one instruction.

//@ source dotnet/runtime#102133
//@ targets 6-11

class Window
{
    public long First, Second;

    //@ expect arm64 8->9: gains stp, bytes 32->28, instructions 8->7
    //@ expect arm64 9+: stp
    //@ expect x64 6-11: unchanged, bytes 17, instructions 5
    //@ expect arm64 8->9: executed instructions 8->7
    //@ expect x64 8->9: executed instructions 5->5
    //@ run 37
    public void MovePast(long position)
    {
        First = position + 1;
        Second = position + 2;
    }
}
