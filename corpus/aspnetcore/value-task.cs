// A ValueTask that is returned as itself allocates nothing, where one returned as an object is boxed.

//@ source dotnet/aspnetcore#41379

//@ expect 6+: 1 allocation
static object Boxed(object result) => new ValueTask<object>(result);

//@ expect 6+: no allocation, fewer bytes than Boxed
static ValueTask<object> Plain(object result) => new ValueTask<object>(result);
