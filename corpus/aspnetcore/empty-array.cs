// Array.Empty allocates nothing, where an array of length zero is a new object each time.

//@ source dotnet/aspnetcore#41740

//@ expect 6+: 1 allocation
static object[] Fresh() => new object[0];

//@ expect 6+: no call, fewer allocations than Fresh
static object[] Shared() => Array.Empty<object>();
