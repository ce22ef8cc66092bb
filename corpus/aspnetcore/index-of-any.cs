// Searching a span for two characters calls the two-value search itself, where an array goes through String.IndexOfAny.
// The gain is in the callee: the caller grows.

//@ source dotnet/aspnetcore#39743

static class Header
{
    static readonly char[] Separators = { ';', '=' };

    //@ expect 6+: 1 call, `call "String.IndexOfAny"`
    //@ expect arm64 10: executed instructions 85
    //@ expect x64 10: executed instructions 82
    //@ run "text/plain; charset=utf-8"
    static int WithArray(string header) => header.IndexOfAny(Separators);

    //@ expect 6+: `call "SpanHelpers.*IndexOfAny*"|"PackedSpanHelpers.IndexOfAny*"`, more bytes than WithArray
    //@ expect arm64 10: executed instructions 61
    //@ expect x64 10: executed instructions 49
    //@ run "text/plain; charset=utf-8"
    static int WithTwoValues(string header) => header.AsSpan().IndexOfAny(';', '=');
}
