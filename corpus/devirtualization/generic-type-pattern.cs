// Generic code that tests a struct for an interface with a pattern variable no longer boxes it.

//@ targets 6-11

interface IVersioned { int Next(); }

struct Revision : IVersioned
{
    public int Number;

    public int Next() => Number + 1;

    //@ expect arm64 8->9: loses allocation, bytes 56->20, instructions 14->5
    //@ expect x64 8->9: loses allocation, bytes 40->4, instructions 14->2
    //@ expect 9+: no call
    //@ expect arm64 8->9: executed instructions 14->5
    //@ expect x64 8->9: executed instructions 14->2
    //@ run default
    static int After(Revision revision) => NextOrZero(revision);

    //@ instantiate Revision
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    static int NextOrZero<T>(T value) => value is IVersioned versioned ? versioned.Next() : 0;
}
