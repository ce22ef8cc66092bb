// A switch over cached results takes no call, where a dictionary takes one.

//@ source dotnet/aspnetcore#40965

static class StatusCache
{
    static readonly object Ok = new(), NotFound = new();
    static readonly Dictionary<int, object> ByCode = new() { [200] = Ok, [404] = NotFound };

    //@ expect 6+: 1 call
    static object FromDictionary(int code) => ByCode.TryGetValue(code, out var status) ? status : null;

    //@ expect 6+: no call, fewer calls than FromDictionary
    static object FromSwitch(int code) => code switch { 200 => Ok, 404 => NotFound, _ => null };
}
