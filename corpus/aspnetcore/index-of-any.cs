// Searching a span for two characters calls the two-value search itself, where an array goes through String.IndexOfAny.
// The gain is in the callee: the caller grows.

//@ source dotnet/aspnetcore#39743

static class Header
{
    static readonly char[] Separators = { ';', '=' };

    //@ expect 6+: 1 call, `call "String.IndexOfAny"`
    static int WithArray(string header) => header.IndexOfAny(Separators);

    //@ expect 6+: `call "SpanHelpers.*IndexOfAny*"|"PackedSpanHelpers.IndexOfAny*"`, more bytes than WithArray
    static int WithTwoValues(string header) => header.AsSpan().IndexOfAny(';', '=');
}
