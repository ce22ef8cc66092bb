// Reversing a span of bytes is vectorised, with a table lookup.

//@ source dotnet/runtime#72780
//@ targets 6-11

//@ expect arm64 6->7: gains table-lookup, bytes 88->172, instructions 22->43
//@ expect x64 6->7: gains table-lookup, bytes 57->274, instructions 20->78
//@ expect arm64 6: executed instructions 5010
//@ expect arm64 7: executed instructions 487
//@ expect x64 6: executed instructions 4010
//@ expect x64 7: executed instructions 440
//@ run new byte[1000]
//@ subject 6: System.Private.CoreLib System.MemoryExtensions.Reverse<byte>(Span<byte>)
//@ run ref (new byte[1000])[0], 1000
//@ subject 7+: System.Private.CoreLib System.SpanHelpers.Reverse(ref byte, nuint)
