// Handing out one cached object takes no call, where a new one takes an allocation.

//@ source dotnet/aspnetcore#43210

static class Results
{
    static readonly object Shared = new();

    //@ expect 6+: 1 allocation, 1 call
    static object Fresh() => new object();

    //@ expect 6+: no call, fewer allocations than Fresh
    static object Cached() => Shared;
}
