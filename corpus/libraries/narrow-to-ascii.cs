// Narrowing UTF-16 to ASCII tests its vectors with a pairwise maximum, in place of a slower minimum across all lanes.
// .NET 6 already has vector code here, written with Vector<T>.

//@ source dotnet/runtime#70080
//@ targets 6-11

//@ expect arm64 6->7: gains `umaxp`, loses `uminv`, more vector, bytes 380->244, instructions 95->61
//@ expect x64 6->7: bytes 289->222, instructions 87->61
//@ expect arm64 6->7: executed instructions 1260->1008
//@ expect x64 6->7: executed instructions 699->706
//@ run new string('a', 1000), new byte[1000], 1000
//@ subject 6: System.Private.CoreLib System.Text.ASCIIUtility.NarrowUtf16ToAscii
//@ subject 7: System.Private.CoreLib System.Text.ASCIIUtility.NarrowUtf16ToAscii_Intrinsified
//@ subject 8+: System.Private.CoreLib System.Text.Ascii.NarrowUtf16ToAscii_Intrinsified
