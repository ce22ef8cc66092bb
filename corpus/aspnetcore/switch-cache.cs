// A switch over cached results takes no call, where a dictionary takes one.

//@ source dotnet/aspnetcore#40965

static class StatusCache
{
    static readonly object Ok = new(), NotFound = new();
    static readonly Dictionary<int, object> ByCode = new() { [200] = Ok, [404] = NotFound };

    //@ expect 6+: 1 call
    //@ expect arm64 10: executed instructions 68
    //@ expect x64 10: executed instructions 63
    //@ run 404
    static object FromDictionary(int code) => ByCode.TryGetValue(code, out var status) ? status : null;

    //@ expect 6+: no call, fewer calls than FromDictionary
    //@ expect arm64 10: executed instructions 13
    //@ expect x64 10: executed instructions 11
    //@ run 404
    static object FromSwitch(int code) => code switch { 200 => Ok, 404 => NotFound, _ => null };
}
