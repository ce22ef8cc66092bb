// A generic holder of arguments takes one allocation, where params object[] takes three: holder, array and box.

//@ source dotnet/aspnetcore#41406

sealed class LooseArguments(params object[] values)
{
    public readonly object[] Values = values;

    //@ expect 6+: 3 allocations
    //@ expect arm64 10: executed instructions 28
    //@ expect x64 10: executed instructions 25
    //@ run 7
    static object Loose(long id) => new LooseArguments(id);

    //@ expect 6+: 1 allocation, fewer bytes than Loose
    //@ expect arm64 10: executed instructions 12
    //@ expect x64 10: executed instructions 7
    //@ run 7
    static object Typed(long id) => new TypedArguments<long>(id);
}

//@ instantiate long
sealed class TypedArguments<T>(T value)
{
    public readonly T Value = value;
}
