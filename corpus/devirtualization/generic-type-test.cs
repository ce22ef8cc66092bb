// Generic code that tests a struct for an interface and then casts it neither boxes nor calls.

//@ source dotnet/coreclr#14698

interface IVersioned { int Next(); }

struct Revision : IVersioned
{
    public int Number;

    public int Next() => Number + 1;

    //@ expect arm64 6+: no allocation, no call, instructions <= 6
    //@ expect x64 6+: no allocation, no call, bytes 4, instructions 2
    //@ expect arm64 10: executed instructions 5
    //@ expect x64 10: executed instructions 2
    //@ run default
    static int After(Revision revision) => NextOrZero(revision);

    //@ instantiate Revision
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    static int NextOrZero<T>(T value) => value is IVersioned ? ((IVersioned)value).Next() : 0;
}
