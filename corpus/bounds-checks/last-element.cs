// The last element of an array that is known not to be empty is read with no bounds check.

//@ source dotnet/runtime#84213
//@ targets 6-11

//@ expect arm64 7->8: loses bounds-check, bytes 64->48, instructions 16->12
//@ expect x64 7->8: loses bounds-check, bytes 36->19, instructions 17->9
//@ expect 8+: no bounds-check
//@ expect arm64 7->8: executed instructions 11->9
//@ expect x64 7->8: executed instructions 12->7
//@ run [3, 1, 4]
static int Latest(int[] readings) => readings.Length > 0 ? readings[^1] : 0;
