// An unsigned remainder by a power of two is a mask.

//@ source dotnet/runtime#65535

//@ expect arm64 6->7: gains `and w, w, #15`, loses `lsr|lsl|sub`, bytes 36->20, instructions 9->5
//@ expect arm64 7+: `and w, w, #15`
//@ expect x64 6-11: unchanged, bytes 6, instructions 3
//@ expect arm64 6->7: executed instructions 7->5
//@ expect x64 6->7: executed instructions 3->3
//@ run 37
static uint Bucket(uint hash) => hash % 16;
