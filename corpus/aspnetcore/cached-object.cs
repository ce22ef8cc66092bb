// Handing out one cached object takes no call, where a new one takes an allocation.

//@ source dotnet/aspnetcore#43210

static class Results
{
    static readonly object Shared = new();

    //@ expect 6+: 1 allocation, 1 call
    //@ expect arm64 10: executed instructions 8
    //@ expect x64 10: executed instructions 6
    static object Fresh() => new object();

    //@ expect 6+: no call, fewer allocations than Fresh
    //@ expect arm64 10: executed instructions 8
    //@ expect x64 10: executed instructions 3
    static object Cached() => Shared;
}
