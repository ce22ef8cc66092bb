// A struct that is called through a local of interface type is neither boxed nor called: one add is left.

interface IVersioned { int Next(); }

struct Revision : IVersioned
{
    public int Number;

    public int Next() => Number + 1;

    //@ expect arm64 6+: no allocation, no call, 1 `add`
    //@ expect x64 6+: no allocation, no call, bytes 4, instructions 2
    //@ expect arm64 10: executed instructions 5
    //@ expect x64 10: executed instructions 2
    //@ run 37
    static int After(int number)
    {
        IVersioned versioned = new Revision { Number = number };
        return versioned.Next();
    }
}
