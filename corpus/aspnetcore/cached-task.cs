// Returning a cached task takes no call, where Task.FromResult allocates one and stores into it.

//@ source dotnet/aspnetcore#43268

static class Authorization
{
    static readonly object Success = new();
    static readonly Task<object> SuccessTask = Task.FromResult(Success);

    //@ expect 6+: 1 allocation, 1 write-barrier, 2 calls
    //@ expect arm64 10: executed instructions 20
    //@ expect x64 10: executed instructions 17
    static Task<object> Fresh() => Task.FromResult(Success);

    //@ expect 6+: no call, fewer bytes than Fresh
    //@ expect arm64 10: executed instructions 8
    //@ expect x64 10: executed instructions 3
    static Task<object> Cached() => SuccessTask;
}
