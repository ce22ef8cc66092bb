// Constants for four neighbouring byte fields are written by one store.

//@ source dotnet/runtime#92852
//@ targets 6-11

class Colour
{
    public byte Red, Green, Blue, Alpha;

    //@ expect arm64 8->9: `strb` 4->0, gains `str w, mem`, bytes 48->28, instructions 12->7
    //@ expect x64 8->9: `mov byte ptr [...], imm` 4->0, bytes 17->8, instructions 5->2
    //@ expect arm64 8->9: executed instructions 12->7
    //@ expect x64 8->9: executed instructions 5->2
    public void Reset()
    {
        Red = 1;
        Green = 2;
        Blue = 3;
        Alpha = 4;
    }
}
