// Copying a span of constant length is one vector load and store, in place of a call.

//@ targets 6-11

//@ expect arm64 7->8: loses block-call, gains vector-move, bytes 112->88, instructions 28->22
//@ expect x64 7->8: loses block-call, gains vector-move, bytes 48->41, instructions 17->15
//@ expect 8+: no call
//@ expect arm64 7->8: executed instructions 37->10
//@ expect x64 7->8: executed instructions 37->11
//@ run new byte[20], new byte[16]
static void CopyKey(ReadOnlySpan<byte> packet, Span<byte> key) => packet.Slice(0, 16).CopyTo(key);
