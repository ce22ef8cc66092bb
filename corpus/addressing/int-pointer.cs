// Indexing an int pointer widens and scales the index inside the load or store.
// The Arm64 post gives 40 to 32 bytes. The shipped runtimes fold both accesses, and reach 24.

//@ source dotnet/runtime#60808
//@ expect arm64 6->7: gains scaled-addressing, bytes 40->24, instructions 10->6
//@ expect arm64 7+: 2 scaled-addressing, unchanged
//@ expect x64 6-11: 2 scaled-addressing, bytes 13, instructions 5
//@ expect arm64 6->7: executed instructions 10->6
//@ expect x64 6->7: executed instructions 5->5
//@ run new int[8], 1, 2
static unsafe void Copy(int* p, int i, int j) => p[i] = p[j];
