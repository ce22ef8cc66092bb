// A large struct is copied from one array to another through the stack, but directly when both places are found first.

// The first is reported as dotnet/runtime#121890.
//@ targets 6-11

struct Record { public long A, B, C, D, E, F, G, H; }

//@ expect 6-11: stack-copy
//@ expect arm64 10: executed instructions 17
//@ expect x64 10: executed instructions 16
//@ run new Record[2], new Record[2]
static void ByValue(Record[] to, Record[] from) => to[0] = from[1];

//@ expect 6-11: no stack-copy, fewer instructions than ByValue
//@ expect arm64 10: executed instructions 14
//@ expect x64 10: executed instructions 13
//@ run new Record[2], new Record[2]
static void ByReference(Record[] to, Record[] from)
{
    ref Record source = ref from[1];
    ref Record target = ref to[0];
    target = source;
}
