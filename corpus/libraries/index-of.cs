// The search for a byte tests its vectors with a maximum across lanes, and works out the position only on a hit.
// .NET 6 already has vector code here.

//@ source dotnet/runtime#67811
//@ targets 6-11

//@ expect arm64 6->7: gains `umaxv`, more vector, bytes 608->680, instructions 152->170
//@ expect x64 6->7: vector-compare, bytes 626->566, instructions 173->162
//@ expect arm64 6->7: executed instructions 708->581
//@ expect x64 6->7: executed instructions 344->211
//@ run ref (new byte[1000])[0], 1, 1000
//@ subject 6: System.Private.CoreLib System.SpanHelpers.IndexOf(ref byte, byte, int)
//@ subject 7: System.Private.CoreLib System.SpanHelpers.IndexOfValueType<byte, SpanHelpers.DontNegate<byte>>
//@ subject 8+: System.Private.CoreLib System.SpanHelpers.NonPackedIndexOfValueType<byte, SpanHelpers.DontNegate<byte>>
