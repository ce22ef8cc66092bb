// The Type object of a known type is a constant, and takes no call to find.

//@ targets 6-11

//@ expect arm64 7->8: loses call, bytes 32->28, instructions 8->7
//@ expect x64 7->8: loses call, bytes 22->16, instructions 6->4
//@ expect 8+: no call
//@ expect arm64 7->8: executed instructions 8->7
//@ expect x64 7->8: executed instructions 6->4
static Type KeyType() => typeof(string);
