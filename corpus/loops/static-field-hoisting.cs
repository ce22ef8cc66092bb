// The addresses that a static field needs are built once, before two nested loops.
// The class is left uninitialised here. Once it is initialised, the hoisting has to wait for .NET 8.

//@ source dotnet/runtime#68061
//@ targets 6-11

//@ static-constructors off
static class Floor
{
    static int tileCost = 7;

    //@ expect arm64 6->7: loses `movk` in a loop, bytes 144->136, instructions 36->34
    //@ expect x64 6->7: bytes 108->102, instructions 38->37
    //@ expect arm64 6->7: executed instructions 4937->3920
    //@ expect x64 6->7: executed instructions 3953->3923
    //@ run 30, 30
    static int Cost(int rows, int columns)
    {
        int cost = 0;
        for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            cost += tileCost;
        return cost;
    }
}
