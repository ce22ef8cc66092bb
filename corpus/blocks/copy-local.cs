// A 128-byte local is copied by vector loads and stores, in place of a helper call.

//@ source dotnet/runtime#61030, dotnet/runtime#63422, dotnet/runtime#68085
//@ targets 6-11

struct Row { public long A, B, C, D; }

struct Matrix
{
    public Row First, Second, Third, Fourth;

    //@ expect arm64 6->7: loses block-call, `ldp q, q, mem` 0->4, bytes 72->120, instructions 18->30
    //@ expect arm64 7+: no block-call
    //@ expect x64 6->7: block-call, bytes 116->118, instructions 24
    //@ expect x64 7->8: loses block-call, bytes 118->152, instructions 24->29
    //@ expect arm64 6->7: executed instructions 26->38
    //@ expect x64 6->7: executed instructions 31->31
    static void UpdateTwice()
    {
        Matrix current = default;
        Update(ref current);
        Matrix next = current;
        Update(ref next);
    }

    // Between two references, the call stays until .NET 8.
    //@ expect arm64 7->8: loses block-call, bytes 24->48, instructions 6->12
    //@ expect x64 7->8: loses block-call, bytes 12->42, instructions 4->10
    static void Assign(ref Matrix target, ref Matrix source) => target = source;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Update(ref Matrix matrix) { }
}
