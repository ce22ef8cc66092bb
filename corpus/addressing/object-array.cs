// Reading an array of references scales the index inside the load.

//@ source dotnet/runtime#70749
//@ targets 6-11

//@ expect arm64 6->7: gains scaled-addressing, bytes 56->44, instructions 14->11
//@ expect arm64 7+: scaled-addressing
//@ expect x64 6->7: scaled-addressing, bytes 25->24, instructions 9
//@ expect arm64 6->7: executed instructions 12->9
//@ expect x64 6->7: executed instructions 7->7
//@ run new object[8], 3
static object Slot(object[] slots, int index) => slots[index];
