// A test for an even number looks at one bit, and drops two throws that nothing could reach.

//@ source dotnet/runtime#62399
//@ targets 6-11

//@ expect arm64 6->7: gains `tst w, #1`, `call` 2->0, bytes 52->24, instructions 13->6
//@ expect arm64 7+: no `call`, instructions 6
//@ expect x64 6->7: bytes 11->10, instructions 4
//@ expect arm64 6->7: executed instructions 10->6
//@ expect x64 6->7: executed instructions 4->4
//@ run 37
static bool IsEven(int number) => number % 2 == 0;
