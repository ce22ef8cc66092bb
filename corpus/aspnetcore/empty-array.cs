// Array.Empty allocates nothing, where an array of length zero is a new object each time.

//@ source dotnet/aspnetcore#41740

//@ expect 6+: 1 allocation
//@ expect arm64 10: executed instructions 9
//@ expect x64 10: executed instructions 7
static object[] Fresh() => new object[0];

//@ expect 6+: no call, fewer allocations than Fresh
//@ expect arm64 10: executed instructions 8
//@ expect x64 10: executed instructions 3
static object[] Shared() => Array.Empty<object>();
