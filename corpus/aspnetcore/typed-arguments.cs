// A generic holder of arguments takes one allocation, where params object[] takes three: holder, array and box.

//@ source dotnet/aspnetcore#41406

sealed class LooseArguments(params object[] values)
{
    public readonly object[] Values = values;

    //@ expect 6+: 3 allocations
    static object Loose(long id) => new LooseArguments(id);

    //@ expect 6+: 1 allocation, fewer bytes than Loose
    static object Typed(long id) => new TypedArguments<long>(id);
}

//@ instantiate long
sealed class TypedArguments<T>(T value)
{
    public readonly T Value = value;
}
