// A ValueTask that is returned as itself allocates nothing, where one returned as an object is boxed.

//@ source dotnet/aspnetcore#41379

//@ expect 6+: 1 allocation
//@ expect arm64 10: executed instructions 18
//@ expect x64 10: executed instructions 19
//@ run "done"
static object Boxed(object result) => new ValueTask<object>(result);

//@ expect 6+: no allocation, fewer bytes than Boxed
//@ expect arm64 10: executed instructions 8
//@ expect x64 10: executed instructions 7
//@ run "done"
static ValueTask<object> Plain(object result) => new ValueTask<object>(result);
