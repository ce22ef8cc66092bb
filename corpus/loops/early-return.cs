// A return inside a loop is moved out of line, so the loop is as tight as one written with goto.

//@ source dotnet/coreclr#13314

// .NET 9 leaves the goto form's exit inside its loop, so there the two differ.
//@ expect 6-8: same code as EqualWithGoto
//@ expect 9: same loop instructions as EqualWithGoto
//@ expect 10+: same code as EqualWithGoto
//@ expect arm64 10: executed instructions 811
//@ expect x64 10: executed instructions 708
//@ run new string('a', 100), new string('a', 100), 100
static unsafe bool Equal(char* left, char* right, int length)
{
    for (int i = 0; i < length; i++)
    {
        if (left[i] != right[i])
            return false;
    }
    return true;
}

static unsafe bool EqualWithGoto(char* left, char* right, int length)
{
    for (int i = 0; i < length; i++)
    {
        if (left[i] != right[i])
            goto Differ;
    }
    return true;
Differ:
    return false;
}
