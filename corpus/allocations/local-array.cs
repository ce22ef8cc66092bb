// A small array that doesn't outlive its method lies on the stack.

//@ source dotnet/runtime#104906
//@ targets 6-11

//@ expect arm64 9->10: loses allocation, bytes 80->76, instructions 20->19
//@ expect x64 9->10: loses allocation, bytes 62->87, instructions 19
//@ expect 10+: no allocation
//@ expect arm64 9->10: executed instructions 20->19
//@ expect x64 9->10: executed instructions 19->19
//@ run 37, 11
static int Perimeter(int width, int height)
{
    int[] sides = { width, height, 3 };
    return sides[0] + sides[1] + sides[2];
}
